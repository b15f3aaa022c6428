#pragma once

class QCustomPlot;
class QString;

namespace cellblock {

/// A plot that wears the application's theme, now and whenever that changes.
QCustomPlot* makePlot(const QString& xLabel, const QString& yLabel);

} // namespace cellblock
