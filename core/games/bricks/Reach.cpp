#include "games/bricks/Reach.h"

#include "grid/Cells.h"
#include "grid/FloodFill.h"

namespace cellblock::bricks {
namespace {

/// The two bonuses that reach bricks which a plain ball cannot. A shot only goes where a ball can.
struct Powers {
    bool energy = false;
    bool explosive = false;

    void add(Tile bonus) {
        const bool any = bonus == kindOf(Bonus::Random).symbol;
        energy = energy || any || bonus == kindOf(Bonus::Energy).symbol;
        explosive = explosive || any || bonus == kindOf(Bonus::Explosive).symbol;
    }
    friend bool operator==(Powers, Powers) = default;
};

/// The cells that a ball can enter or a blast can clear, given some powers for as long as they are wanted.
class Survey {
public:
    Survey(const Board& board, Powers powers)
        : m_board(board), m_size(board.tiles().size()), m_powers(powers), m_reached(m_size) {
        flood();
        blast();
    }

    Sealed sealed() const {
        Sealed found;
        forEachCell(m_board.tiles().rect(), [&](Cell cell) {
            if (m_board.material(cell) == Material::Brick && !m_reached.test(cell) && found.count++ == 0) {
                found.first = cell;
            }
        });
        return found;
    }

    /// Bonuses fall through everything, so any that is set free can be caught.
    Powers powersWithinReach() const {
        Powers powers = m_powers;
        forEachCell(m_board.tiles().rect(), [&](Cell cell) {
            if (m_board.bonuses().at(cell) != emptyTile && m_reached.test(cell) && mayHoldBrick(cell)) {
                powers.add(m_board.bonuses().at(cell));
            }
        });
        return powers;
    }

private:
    bool mayHoldBrick(Cell cell) const {
        return m_board.material(cell) != Material::Air || std::ranges::any_of(neighbours, [&](Cell side) {
                   return m_board.tiles().at(cell + side) == growingTile;
               });
    }

    /// A ball never passes between two cells that touch at a corner.
    void flood() {
        const Material hardest = m_powers.energy ? Material::Wall : Material::Brick;
        const auto isOpen = [&](Cell cell) { return !m_reached.test(cell) && m_board.material(cell) <= hardest; };
        for (int x = 0; x < m_size.width(); ++x) {
            const Cell entrance{x, m_size.height() - 1};
            if (isOpen(entrance)) {
                floodFill(m_size, entrance, isOpen, [&](Span span) { m_reached.set(span); });
            }
        }
    }

    /// A blast does cross corners.
    void blast() {
        std::vector<Cell> centres;
        forEachCell(m_board.tiles().rect(), [&](Cell cell) {
            if (m_reached.test(cell) &&
                (m_board.tiles().at(cell) == bombTile || (m_powers.explosive && mayHoldBrick(cell)))) {
                centres.push_back(cell);
            }
        });
        while (!centres.empty()) {
            const Cell centre = centres.back();
            centres.pop_back();
            for (const Cell side : neighbours) {
                const Cell cell = centre + side;
                if (m_reached.test(cell) || m_board.material(cell) > Material::Brick) {
                    continue;
                }
                m_reached.set(cell);
                if (m_board.tiles().at(cell) == bombTile) {
                    centres.push_back(cell);
                }
            }
        }
    }

    const Board& m_board;
    QSize m_size;
    Powers m_powers;
    BitGrid m_reached;
};

} // namespace

Sealed sealedBricks(const World& world) {
    if (world.board().hasLitFuse()) {
        return {};
    }
    Powers powers{world.has(Bonus::Energy), world.has(Bonus::Explosive)};
    for (const Drop& drop : world.drops()) {
        powers.add(kindOf(drop.bonus).symbol);
    }
    while (true) {
        const Survey survey(world.board(), powers);
        const Sealed sealed = survey.sealed();
        if (sealed.count == 0) {
            return sealed;
        }
        const Powers before = std::exchange(powers, survey.powersWithinReach());
        if (powers == before) {
            return sealed;
        }
    }
}

Sealed lockedBricks(const World& world) {
    return Survey(world.board(), {}).sealed();
}

bool isQuickToSurvey(const World& world) {
    const QSize size = world.board().tiles().size();
    return size.width() * size.height() <= 64 * 64;
}

} // namespace cellblock::bricks
