#include "docks/VerdictLook.h"

#include "scene/Icons.h"
#include "scene/Theme.h"

namespace cellblock {

VerdictLook lookOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Winnable:
        return {Text::tr("Winnable"), ink::good, icon("winnable", ink::good)};
    case Verdict::Unwinnable:
        return {Text::tr("Cannot be won"), ink::bad, icon("error", ink::bad)};
    default:
        return {Text::tr("Not shown winnable"), ink::caution, icon("unknown", ink::caution)};
    }
}

} // namespace cellblock
