#include <libxml/xmlversion.h>

// With this defined, libxml2's headers pull in the system's ICU, whose types clash with Foundation's own copy
// in any program that imports both. It only affects the converters' private fields, which nothing here reads.
#undef LIBXML_ICU_ENABLED

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <libxml/xmlerror.h>
#include <libxml/xmlwriter.h>
