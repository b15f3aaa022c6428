#include "io/tiled/TmxStream.h"

namespace cellblock::tiled {

TmxStream::TmxStream(QByteArray& bytes) : m_xml(&bytes) {
    m_xml.setAutoFormatting(true);
    m_xml.setAutoFormattingIndent(1);
    m_xml.writeStartDocument();
}

void TmxStream::open(const char* name, std::initializer_list<Attribute> attributes) {
    m_xml.writeStartElement(QLatin1String(name));
    for (const Attribute& attribute : attributes) {
        if (!attribute.text.isEmpty()) {
            m_xml.writeAttribute(QLatin1String(attribute.key), attribute.text);
        }
    }
}

void TmxStream::leaf(const char* name, std::initializer_list<Attribute> attributes) {
    open(name, attributes);
    close();
}

void TmxStream::writeProperties(const QList<Shown>& properties) {
    if (properties.isEmpty()) {
        return;
    }
    open("properties");
    for (const Shown& property : properties) {
        open("property", {{"name", property.name}, {"type", property.type}});
        if (property.text.contains(u'\n')) {
            m_xml.writeCharacters(property.text);
        } else {
            m_xml.writeAttribute(QStringLiteral("value"), property.text);
        }
        close();
    }
    close();
}

} // namespace cellblock::tiled
