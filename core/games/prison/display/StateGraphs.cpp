#include "games/prison/display/StateGraphs.h"

#include "games/prison/display/Colours.h"

#include <array>

namespace cellblock::prison {
namespace {

/// By GuardState.
constexpr std::array<AgentState, 6> guardStates{{{Phrase::tr("Patrol"), colours::green, {0, 0}},
                                                 {Phrase::tr("Suspicious"), colours::yellow, {1, 0}},
                                                 {Phrase::tr("Investigate"), colours::orange, {2, 0}},
                                                 {Phrase::tr("Chase"), colours::red, {2, 1}},
                                                 {Phrase::tr("Search"), colours::violet, {1, 1}},
                                                 {Phrase::tr("Return"), colours::blue, {0, 1}}}};

/// By CameraState.
constexpr std::array<AgentState, 4> cameraStates{{{Phrase::tr("Watching"), colours::green, {0, 0}},
                                                  {Phrase::tr("Suspicious"), colours::yellow, {1, 0}},
                                                  {Phrase::tr("Alarm"), colours::red, {1, 1}},
                                                  {Phrase::tr("Off"), colours::steel, {0, 1}}}};

/// Each row is a state, and those that may follow it.
template <class State>
StateGraph graphOf(std::initializer_list<std::pair<State, std::vector<State>>> rows) {
    StateGraph graph;
    for (const auto& [from, next] : rows) {
        graph.states.push_back(describe(from));
        for (const State to : next) {
            graph.transitions.push_back({describe(from), describe(to)});
        }
    }
    return graph;
}

} // namespace

const AgentState* describe(GuardState state) {
    return &guardStates[static_cast<int>(state)];
}

const AgentState* describe(CameraState state) {
    return &cameraStates[static_cast<int>(state)];
}

const StateGraph& guardGraph() {
    using enum GuardState;
    static const StateGraph graph = graphOf<GuardState>({{Patrol, {Suspicious, Chase}},
                                                         {Suspicious, {Investigate, Chase, Return}},
                                                         {Investigate, {Suspicious, Chase, Search, Return}},
                                                         {Chase, {Search}},
                                                         {Search, {Investigate, Chase, Return}},
                                                         {Return, {Patrol, Suspicious, Chase}}});
    return graph;
}

const StateGraph& cameraGraph() {
    using enum CameraState;
    static const StateGraph graph = graphOf<CameraState>({{Watching, {Suspicious, Alarm, Off}},
                                                          {Suspicious, {Watching, Alarm, Off}},
                                                          {Alarm, {Watching, Off}},
                                                          {Off, {Watching}}});
    return graph;
}

} // namespace cellblock::prison
