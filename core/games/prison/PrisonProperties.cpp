#include "games/prison/PrisonProperties.h"

namespace cellblock::prison::property {

const Property<double> playerSpeed{{.key = "playerSpeed",
                                    .label = Phrase::tr("Player speed"),
                                    .help = Phrase::tr("How fast the player walks. Running is half as fast again."),
                                    .fallback = 4.5,
                                    .bounds = {.min = 0.5, .max = 12, .step = 0.5},
                                    .unit = Unit::TilesPerSecond}};

const Property<double> alertRise{
    {.key = "alertRise",
     .label = Phrase::tr("Alert rise"),
     .help = Phrase::tr("How long a guard or camera must see the player for its alert to fill."),
     .fallback = 0.8,
     .bounds = {.max = 60, .step = 0.1},
     .unit = Unit::Seconds}};

const Property<double> alertFall{
    {.key = "alertFall",
     .label = Phrase::tr("Alert fall"),
     .help = Phrase::tr("How long a full alert takes to empty once the player is out of sight."),
     .fallback = 4.0,
     .bounds = {.max = 600, .step = 0.5},
     .unit = Unit::Seconds}};

const Property<double> turnRate{{.key = "turnRate",
                                 .label = Phrase::tr("Turn rate"),
                                 .help = Phrase::tr("How fast a guard turns."),
                                 .fallback = 360.0,
                                 .bounds = {.min = 10, .max = 3600, .step = 30},
                                 .unit = Unit::DegreesPerSecond}};

const Property<double> hearing{{.key = "hearing",
                                .label = Phrase::tr("Hearing"),
                                .help = Phrase::tr("How far away, along open floor, a guard hears running or a stone."),
                                .fallback = 6.0,
                                .bounds = {.max = 32, .step = 0.5},
                                .unit = Unit::Tiles}};

const Property<double> callRadius{{.key = "callRadius",
                                   .label = Phrase::tr("Call radius"),
                                   .help = Phrase::tr("How far an alarm carries to other guards, through walls too."),
                                   .fallback = 10.0,
                                   .bounds = {.max = 1000},
                                   .unit = Unit::Tiles}};

const Property<double> searchTime{{.key = "searchTime",
                                   .label = Phrase::tr("Search time"),
                                   .help = Phrase::tr("How long a guard searches for a player that it has lost."),
                                   .fallback = 8.0,
                                   .bounds = {.max = 600},
                                   .unit = Unit::Seconds}};

const Property<bool> alarmLoses{{.key = "alarmLoses",
                                 .label = Phrase::tr("Any alarm loses"),
                                 .help = Phrase::tr("The level is lost once a guard or a camera raises the alarm."),
                                 .fallback = false}};

const Property<QStringList> targets{
    {.key = "targets",
     .label = Phrase::tr("Targets"),
     .help = Phrase::tr("The names of the doors that it opens and the cameras that it turns off."),
     .fallback = QStringList(),
     .role = Role::Links}};

const Property<double> duration{
    {.key = "duration",
     .label = Phrase::tr("Duration"),
     .help = Phrase::tr("How long it stays on after the player steps off it. 0 is for good."),
     .fallback = 0.0,
     .bounds = {.max = 600, .step = 0.5},
     .unit = Unit::Seconds}};

const Property<double> sweep{{.key = "sweep",
                              .label = Phrase::tr("Sweep"),
                              .help = Phrase::tr("How wide an arc it turns through, half to each side of its facing."),
                              .fallback = 90.0,
                              .bounds = {.max = 360, .step = 15},
                              .unit = Unit::Degrees}};

const Property<double> period{{.key = "period",
                               .label = Phrase::tr("Period"),
                               .help = Phrase::tr("How long one sweep there and back takes."),
                               .fallback = 6.0,
                               .bounds = {.min = 0.5, .max = 600, .step = 0.5},
                               .unit = Unit::Seconds}};

const Property<KeyColour> colour{
    {.key = "color",
     .label = Phrase::tr("Colour"),
     .help = Phrase::tr("A key opens the doors of its colour. A door with no colour and no switch is unlocked."),
     .fallback = Choice{0},
     .options = {{nullptr, Phrase::tr("None")},
                 {"red", Phrase::tr("Red")},
                 {"green", Phrase::tr("Green")},
                 {"blue", Phrase::tr("Blue")},
                 {"yellow", Phrase::tr("Yellow")}}}};

const Property<bool> required{{.key = "required",
                               .label = Phrase::tr("Required"),
                               .help = Phrase::tr("The exit stays shut until the player holds this."),
                               .fallback = true}};

const Property<bool> solid{{.key = "solid",
                            .label = Phrase::tr("Solid"),
                            .help = Phrase::tr("Guards see through a barred gate, but never through a solid door."),
                            .fallback = false}};

const Property<double> face{{.key = "face",
                             .label = Phrase::tr("Facing"),
                             .help = Phrase::tr("Where it looks at the start: 0 is east and 90 is down."),
                             .fallback = 0.0,
                             .bounds = {.max = 360, .step = 15},
                             .unit = Unit::Degrees,
                             .role = Role::Facing}};

const Property<double> speed{{.key = "speed",
                              .label = Phrase::tr("Speed"),
                              .help = Phrase::tr("How fast it walks its patrol."),
                              .fallback = 2.0,
                              .bounds = {.min = 0.1, .max = 20, .step = 0.5},
                              .unit = Unit::TilesPerSecond}};

const Property<double> chaseSpeed{{.key = "chaseSpeed",
                                   .label = Phrase::tr("Chase speed"),
                                   .help = Phrase::tr("How fast it runs after the player."),
                                   .fallback = 5.5,
                                   .bounds = {.min = 0.1, .max = 20, .step = 0.5},
                                   .unit = Unit::TilesPerSecond}};

const Property<double> range{{.key = "range",
                              .label = Phrase::tr("Range"),
                              .help = Phrase::tr("How far it sees."),
                              .fallback = 6.0,
                              .bounds = {.max = 64, .step = 0.5},
                              .unit = Unit::Tiles,
                              .role = Role::Radius}};

const Property<double> fov{{.key = "fov",
                            .label = Phrase::tr("Field of view"),
                            .help = Phrase::tr("How wide it sees. 360 is all round."),
                            .fallback = 90.0,
                            .bounds = {.max = 360, .step = 10},
                            .unit = Unit::Degrees,
                            .role = Role::Spread}};

const Property<double> startDelay{{.key = "startDelay",
                                   .label = Phrase::tr("Start delay"),
                                   .help = Phrase::tr("How long it stands before it sets out on its patrol."),
                                   .fallback = 0.0,
                                   .bounds = {.max = 600, .step = 0.5},
                                   .unit = Unit::Seconds}};

const Property<double> jitter{
    {.key = "jitter",
     .label = Phrase::tr("Jitter"),
     .help = Phrase::tr("Each wait lasts up to this much longer, as the level's seed decides."),
     .fallback = 0.0,
     .bounds = {.max = 60, .step = 0.25},
     .unit = Unit::Seconds}};

const Property<double> pointFace{{.key = "face",
                                  .label = Phrase::tr("Facing"),
                                  .help = Phrase::tr("Where to look while waiting here: 0 is east and 90 is down."),
                                  .fallback = 0.0,
                                  .bounds = {.max = 360, .step = 15},
                                  .unit = Unit::Degrees,
                                  .role = Role::Facing,
                                  .unset = Phrase::tr("Keeps its heading")}};

const Property<Route> patrol{
    {.key = "patrol",
     .label = Phrase::tr("Patrol"),
     .help = Phrase::tr("The points that it walks between, by the shortest way. With none it stands."),
     .fallback = Route(),
     .pointProperties = {&common::wait, &pointFace}}};

} // namespace cellblock::prison::property
