#include "io/ShippedText.h"

#include "model/CommonProperties.h"
#include "model/Pack.h"

namespace cellblock {
namespace {

bool isShipped(const QString& path) {
    return path.startsWith(u":/levels/");
}

} // namespace

void translateIfShipped(Properties& properties, const PropertyList& specs, const QString& path) {
    if (!isShipped(path)) {
        return;
    }
    for (const PropertySpec* spec : specs) {
        const bool isText = spec->role == Role::Paragraph || spec == &common::title || spec == &pack::title;
        if (const auto* text = std::get_if<QString>(properties.find(*spec)); isText && text != nullptr) {
            properties.setValue(*spec, QCoreApplication::translate("Levels", text->toUtf8()));
        }
    }
}

void translateIfShipped(Level& level, const QString& path) {
    if (!isShipped(path)) {
        return;
    }
    translateIfShipped(level.about, common::levelProperties, path);
    for (Entity entity : Entities(level.entities)) {
        translateIfShipped(entity.properties, entity.type->properties, path);
        level.entities.put(std::move(entity));
    }
}

} // namespace cellblock
