- id: l10n-check
  name: l10n check
  description: Find missing translations, unused keys and broken placeholders.
  entry: l10n check
  language: swift
  files: '\.(swift|m|mm|xcstrings|strings|stringsdict)$|\.l10n\.json$'
  # Checks span files, so the whole project is read each time.
  pass_filenames: false
- id: l10n-fmt
  name: l10n fmt
  description: Keep string catalogs in Xcode's layout and order.
  entry: l10n fmt
  language: swift
  files: '\.xcstrings$'
  pass_filenames: false
