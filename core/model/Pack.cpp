#include "model/Pack.h"

namespace cellblock {
namespace pack {

const Property<QString> title{{.key = "title",
                               .label = Phrase::tr("Title"),
                               .help = Phrase::tr("What players see this pack as."),
                               .fallback = QString()}};

const Property<QString> author{
    {.key = "author", .label = Phrase::tr("Author"), .help = Phrase::tr("Who made this pack."), .fallback = QString()}};

} // namespace pack

const PropertyList packProperties{&pack::title, &pack::author};

} // namespace cellblock
