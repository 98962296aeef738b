/// The keys of this module's texts. Each feature adds its own in an extension.
enum L10nKey {}
