#include "model/CommonProperties.h"

namespace cellblock::common {

const Property<QString> title{{.key = "title",
                               .label = Phrase::tr("Title"),
                               .help = Phrase::tr("What players see this level as."),
                               .fallback = QString()}};

const Property<QString> author{{.key = "author",
                                .label = Phrase::tr("Author"),
                                .help = Phrase::tr("Who made this level."),
                                .fallback = QString()}};

const Property<std::uint32_t> seed{{.key = "seed",
                                    .label = Phrase::tr("Seed"),
                                    .help = Phrase::tr("Decides everything random. The same seed plays the same."),
                                    .fallback = 0.0,
                                    .bounds = {.max = 4294967295.0, .whole = true}}};

const Property<QString> briefing{{.key = "briefing",
                                  .label = Phrase::tr("Briefing"),
                                  .help = Phrase::tr("Shown before the level starts."),
                                  .fallback = QString(),
                                  .role = Role::Paragraph}};

const Property<QString> ending{{.key = "ending",
                                .label = Phrase::tr("Ending"),
                                .help = Phrase::tr("Shown when the level is won."),
                                .fallback = QString(),
                                .role = Role::Paragraph}};

const Property<double> par{{.key = "par",
                            .label = Phrase::tr("Par time"),
                            .help = Phrase::tr("A win within this time earns a medal. With 0 there is no such medal."),
                            .fallback = 0.0,
                            .bounds = {.max = 36000, .whole = true},
                            .unit = Unit::Seconds}};

const PropertyList levelProperties{&title, &author, &seed, &briefing, &ending, &par};

const Property<QString> name{{.key = "name",
                              .label = Phrase::tr("Name"),
                              .help = Phrase::tr("Tells this one from others in lists and links."),
                              .fallback = QString(),
                              .role = Role::Name}};

const Property<double> wait{{.key = "wait",
                             .label = Phrase::tr("Wait"),
                             .help = Phrase::tr("How long to stay at this point."),
                             .fallback = 0.0,
                             .bounds = {.max = 600, .step = 0.5},
                             .unit = Unit::Seconds}};

const Property<PatrolMode> patrolMode{
    {.key = "mode",
     .label = Phrase::tr("Patrol mode"),
     .help = Phrase::tr("After the last point, go on to the first, or go back the way it came."),
     .fallback = Choice{0},
     .options = {{"loop", Phrase::tr("Loop")}, {"pingpong", Phrase::tr("Ping-pong")}}}};

} // namespace cellblock::common
