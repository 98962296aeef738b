# shellcheck shell=bash
# Builds an oracle with some of the project's modules: build NAME "MODULE…" [FLAG…]
out=$root/.build/oracles

build() {
  local name=$1 modules=$2 module objects=() files
  local flags=(-wmo -swift-version 6 -package-name l10n -parse-as-library -I "$out" -I "$root/Sources/CLibXML2" -I "$root/Sources/CZlib")
  read -ra files < <(pkg-config --cflags-only-I libxml-2.0)
  flags+=("${files[@]}")
  local newest=$root/Tests/Oracles/build.sh
  mkdir -p "$out"
  for module in $modules; do
    if [[ ! -f $out/$module.o || $newest -nt $out/$module.o || -n $(find "$root/Sources/$module" -newer "$out/$module.o") ]]; then
      files=()
      while read -r file; do files+=("$file"); done < <(find "$root/Sources/$module" -name '*.swift')
      swiftc "${flags[@]}" -module-name "$module" -emit-module -emit-module-path "$out/$module.swiftmodule" -c -o "$out/$module.o" "${files[@]}"
      # The compiler leaves a file that would not change.
      touch "$out/$module.o"
    fi
    newest=$out/$module.o
    objects+=("$newest")
  done
  if [[ ! -x $out/$name || $newest -nt $out/$name || $root/Tests/Oracles/$name.swift -nt $out/$name ]]; then
    swiftc "${flags[@]}" "${@:3}" "$root/Tests/Oracles/$name.swift" "${objects[@]}" -o "$out/$name"
  fi
}
