/// Every user-facing text. Each feature adds its own keys in `L10nKey+<feature>.swift`.
enum L10nKey {}
