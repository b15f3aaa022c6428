#pragma once

#include <span>

class QCustomPlot;
class QString;

namespace cellblock {

/// A plot that wears the application's theme, now and whenever that changes.
QCustomPlot* makePlot(const QString& xLabel, const QString& yLabel);

/// Adds bars for how many of the values fall in each of about a dozen ranges, none narrower than 1.
void plotHistogram(QCustomPlot& plot, std::span<const double> values);

} // namespace cellblock
