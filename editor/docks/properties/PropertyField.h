#pragma once

#include "model/Properties.h"

#include <functional>
#include <optional>

class QWidget;

namespace cellblock {

/// The widget in which one property is edited.
struct PropertyField {
    QWidget* widget = nullptr;

    /// Shows a value without reporting it as an edit. Nothing stands for the property's own "unset".
    std::function<void(const std::optional<Value>&)> show;
};

/// `edited` gets each value as it is typed or picked.
PropertyField makeField(const PropertySpec& spec, const std::function<void(std::optional<Value>)>& edited);

/// The value in words, with its unit.
QString describeValue(const PropertySpec& spec, const Properties& properties);

} // namespace cellblock
