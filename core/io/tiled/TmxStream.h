#pragma once

#include "io/tiled/Carried.h"

#include <QXmlStreamWriter>

namespace cellblock::tiled {

/// Writes the elements of a TMX file.
class TmxStream {
public:
    struct Attribute {
        Attribute(const char* attributeKey, QString value) : key(attributeKey), text(std::move(value)) {}
        Attribute(const char* attributeKey, const char* value) : Attribute(attributeKey, QString::fromLatin1(value)) {}
        Attribute(const char* attributeKey, qint64 value) : Attribute(attributeKey, QString::number(value)) {}

        const char* key;
        QString text;
    };

    explicit TmxStream(QByteArray& bytes);

    /// Leaves out empty attributes.
    void open(const char* name, std::initializer_list<Attribute> attributes = {});
    void close() { m_xml.writeEndElement(); }

    /// An element with nothing in it.
    void leaf(const char* name, std::initializer_list<Attribute> attributes = {});
    void writeText(const QString& text) { m_xml.writeCharacters(text); }
    void writeProperties(const QList<Shown>& properties);
    void finish() { m_xml.writeEndDocument(); }

private:
    QXmlStreamWriter m_xml;
};

} // namespace cellblock::tiled
