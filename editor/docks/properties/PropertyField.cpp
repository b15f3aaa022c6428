#include "docks/properties/PropertyField.h"

#include "base/Overloaded.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace cellblock {
namespace {

using Edited = std::function<void(std::optional<Value>)>;

QString suffixOf(Unit unit) {
    switch (unit) {
    case Unit::Tiles:
        return Text::tr(" tiles");
    case Unit::Seconds:
        return Text::tr(" s");
    case Unit::Degrees:
        return Text::tr("°");
    case Unit::TilesPerSecond:
        return Text::tr(" tiles/s");
    case Unit::DegreesPerSecond:
        return Text::tr("°/s");
    case Unit::Percent:
        return Text::tr("%");
    default:
        return {};
    }
}

QString shortNumber(double number) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(number, 'g', 12);
}

/// Shows 2, not 2.000.
class NumberBox : public QDoubleSpinBox {
    QString textFromValue(double value) const override { return shortNumber(value); }
};

PropertyField numberField(const PropertySpec& spec, const Edited& edited) {
    auto* box = new NumberBox;
    const bool mayBeUnset = !spec.unset.isEmpty();
    box->setDecimals(spec.bounds.whole ? 0 : 3);
    box->setRange(spec.bounds.min - (mayBeUnset ? spec.bounds.step : 0), spec.bounds.max);
    box->setSingleStep(spec.bounds.step);
    box->setSuffix(suffixOf(spec.unit));
    box->setSpecialValueText(spec.unset.text());
    box->setWrapping(spec.role == Role::Facing);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box, [&spec, edited](double number) {
        edited(number < spec.bounds.min ? std::nullopt : std::optional<Value>(number));
    });
    return {box, [box](const std::optional<Value>& value) {
                // Setting what is already there would tidy the text under the typist's fingers.
                if (const double number = value ? std::get<double>(*value) : box->minimum(); number != box->value()) {
                    const QSignalBlocker quiet(box);
                    box->setValue(number);
                }
            }};
}

PropertyField flagField(const Edited& edited) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, [edited](bool on) { edited(on); });
    return {box, [box](const std::optional<Value>& value) { box->setChecked(std::get<bool>(*value)); }};
}

PropertyField choiceField(const PropertySpec& spec, const Edited& edited) {
    auto* box = new QComboBox;
    for (const Option& option : spec.options) {
        box->addItem(option.label.text());
    }
    QObject::connect(box, &QComboBox::activated, box, [edited](int index) { edited(Choice{index}); });
    return {box, [box](const std::optional<Value>& value) { box->setCurrentIndex(std::get<Choice>(*value).index); }};
}

PropertyField paragraphField(const Edited& edited) {
    auto* box = new QPlainTextEdit;
    box->setTabChangesFocus(true);
    box->setFixedHeight(4 * box->fontMetrics().lineSpacing() + 12);
    QObject::connect(box, &QPlainTextEdit::textChanged, box, [box, edited] { edited(box->toPlainText()); });
    return {box, [box](const std::optional<Value>& value) {
                if (const auto& text = std::get<QString>(*value); text != box->toPlainText()) {
                    const QSignalBlocker quiet(box);
                    box->setPlainText(text);
                }
            }};
}

PropertyField lineField(Value (*parse)(const QString&), QString (*format)(const Value&), const Edited& edited) {
    auto* box = new QLineEdit;
    QObject::connect(box, &QLineEdit::textEdited, box, [parse, edited](const QString& text) { edited(parse(text)); });
    return {box, [box, parse, format](const std::optional<Value>& value) {
                if (parse(box->text()) != *value) {
                    box->setText(format(*value));
                    box->setCursorPosition(0);
                }
            }};
}

Value parseNames(const QString& text) {
    QStringList names = text.split(u',');
    std::ranges::transform(names, names.begin(), [](const QString& name) { return name.trimmed(); });
    names.removeAll(QString());
    return names;
}

QString formatNames(const Value& value) {
    return std::get<QStringList>(value).join(u", ");
}

} // namespace

PropertyField makeField(const PropertySpec& spec, const Edited& edited) {
    return std::visit(
        Overloaded{[&](bool) { return flagField(edited); }, [&](double) { return numberField(spec, edited); },
                   [&](Choice) { return choiceField(spec, edited); },
                   [&](const QStringList&) { return lineField(parseNames, formatNames, edited); },
                   [&](const QString&) {
                       return spec.role == Role::Paragraph
                                  ? paragraphField(edited)
                                  : lineField([](const QString& text) { return Value(text); },
                                              [](const Value& value) { return std::get<QString>(value); }, edited);
                   },
                   [](const Route&) { return PropertyField(); }},
        spec.fallback);
}

QString describeValue(const PropertySpec& spec, const Properties& properties) {
    if (!properties.has(spec) || !spec.is<double>()) {
        return QStringLiteral("–");
    }
    return shortNumber(std::get<double>(properties.value(spec))) + suffixOf(spec.unit);
}

} // namespace cellblock
