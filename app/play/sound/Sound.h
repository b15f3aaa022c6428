#pragma once

#include <functional>

namespace cellblock {

class Mixer;

using MixerRequest = std::function<void(Mixer&)>;

/// Hands a request to the program's mixer, and returns at once. The first starts the sound thread.
/// Like the rest of this file, it is for the GUI thread.
void askMixer(MixerRequest request);

void playChoiceSound();
void playMedalSound();

} // namespace cellblock
