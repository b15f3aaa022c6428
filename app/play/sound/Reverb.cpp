#include "play/sound/Reverb.h"

namespace cellblock {

float Reverb::Line::read() {
    constexpr float brightness = 0.35F;
    dulled += brightness * (samples[at] - dulled);
    return dulled;
}

void Reverb::Line::write(float sample) {
    // The offset keeps a dying echo from becoming denormal, and slow.
    samples[at] = sample + 1e-12F;
    at = at + 1 == samples.size() ? 0 : at + 1;
}

void Reverb::apply(SoundBlock& block) {
    constexpr float feedback = 0.37F; // The mixing matrix doubles it.
    constexpr float wet = 0.11F;
    for (std::size_t left = 0; left < block.size(); left += 2) {
        const float in = (block[left] + block[left + 1]) / 2;
        const float a = m_a.read();
        const float b = m_b.read();
        const float c = m_c.read();
        const float d = m_d.read();
        m_a.write(in + feedback * (a + b + c + d));
        m_b.write(in + feedback * (a - b + c - d));
        m_c.write(in + feedback * (a + b - c - d));
        m_d.write(in + feedback * (a - b - c + d));
        block[left] += wet * (a + c);
        block[left + 1] += wet * (b + d);
    }
}

} // namespace cellblock
