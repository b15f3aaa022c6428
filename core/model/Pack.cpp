#include "model/Pack.h"

namespace cellblock {
namespace pack {

const Property<QString> title{{.key = "title",
                               .label = Phrase::tr("Title"),
                               .help = Phrase::tr("What players see this pack as."),
                               .fallback = QString()}};

const Property<QString> author{
    {.key = "author", .label = Phrase::tr("Author"), .help = Phrase::tr("Who made this pack."), .fallback = QString()}};

const Property<QString> icon{{.key = "icon",
                              .label = Phrase::tr("Icon"),
                              .help = Phrase::tr("A PNG or SVG picture, by its path from the pack's folder."),
                              .fallback = QString()}};

const Property<QString> opening{{.key = "opening",
                                 .label = Phrase::tr("Opening"),
                                 .help = Phrase::tr("Shown before the first level."),
                                 .fallback = QString(),
                                 .role = Role::Paragraph}};

const Property<QString> ending{{.key = "ending",
                                .label = Phrase::tr("Ending"),
                                .help = Phrase::tr("Shown when the last level is won."),
                                .fallback = QString(),
                                .role = Role::Paragraph}};

const Property<bool> unlockInOrder{{.key = "unlockInOrder",
                                    .label = Phrase::tr("Unlock in order"),
                                    .help = Phrase::tr("A level opens only once the one before it is won."),
                                    .fallback = false}};

} // namespace pack

const PropertyList packProperties{&pack::title,   &pack::author, &pack::icon,
                                  &pack::opening, &pack::ending, &pack::unlockInOrder};

} // namespace cellblock
