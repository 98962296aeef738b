strings:
  inputs: App/en.lproj
  outputs:
    templateName: structured-swift5
    output: App/Strings.swift
