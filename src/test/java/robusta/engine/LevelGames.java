package robusta.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.ObjIntConsumer;
import robusta.chess.Colour;
import robusta.chess.Draws;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.See;
import robusta.endgame.BareKing;
import robusta.nnue.NetworkFile;
import robusta.notation.Fen;
import robusta.notation.San;
import robusta.score.Score;
import robusta.score.WinChances;
import robusta.search.job.Limits;
import robusta.search.job.Line;

/**
 * Seeded games between levels, for the tests and for bench/calibrate_elo.py. They stay in one process, since a weak
 * level's move costs less than sending it through a pipe.
 */
public final class LevelGames implements AutoCloseable {
    /** Below this, failing to win a won game, or losing a drawn one, is part of a level. */
    private static final int FIRST_ADJUDICATED_ELO = 2300;

    private static final int DECISIVE_CENTIPAWNS = 500;
    private static final int DRAWN_CENTIPAWNS = 15;
    private static final int FIRST_DRAWN_PLY = 70;
    private static final int AGREEING_PLIES = 8;
    private static final int PLIES_PER_OFFERED_QUEEN = 11;
    private static final Set<String> MAIN_FIRST_MOVES = Set.of("e4", "d4", "c4", "Nf3");

    private final Engine[] engines = new Engine[2];
    private final SplittableRandom random;
    private final boolean adjudicates;

    LevelGames(int firstElo, int secondElo, long seed) {
        random = new SplittableRandom(seed);
        adjudicates = Math.min(firstElo, secondElo) >= FIRST_ADJUDICATED_ELO;
        for (int i = 0; i < engines.length; i++) {
            engines[i] = new Engine(2, 1, NetworkFile.shipped(), random.split());
            engines[i].setLimitStrength(true);
            engines[i].setElo(i == 0 ? firstElo : secondElo);
        }
    }

    /** Each argument is {@code step:ELO:ELO:GAMES:SEED} or {@code style:ELO:ELO:GAMES:SEED}, and gets a line. */
    public static void main(String[] args) {
        for (String job : args) {
            int[] numbers = Arrays.stream(job.split(":", -1))
                    .skip(1)
                    .mapToInt(Integer::parseInt)
                    .toArray();
            try (LevelGames games = new LevelGames(numbers[0], numbers[1], numbers[3])) {
                int count = numbers[2];
                System.out.println(job.startsWith("step") ? Arrays.toString(games.match(count)) : games.style(count));
            }
        }
    }

    /** How many pairs of games gave the first level 0, 0.5, 1, 1.5 and 2 points. */
    int[] match(int games) {
        int[] pairs = new int[5];
        for (int pair = 0; pair < games / 2; pair++) {
            pairs[2 + play(0, (position, move) -> {}) - play(1, (position, move) -> {})]++;
        }
        return pairs;
    }

    /** What the games looked like. */
    static final class Style {
        int mainFirstMoves;
        int sidesCastled;
        int queensOffered;
        int queensTaken;

        @Override
        public String toString() {
            return List.of(mainFirstMoves, sidesCastled, queensOffered, queensTaken)
                    .toString();
        }
    }

    Style style(int games) {
        Style style = new Style();
        for (int game = 0; game < games; game++) {
            play(game % 2, (position, move) -> {
                int ply = position.pliesMade();
                style.mainFirstMoves += ply == 0 && MAIN_FIRST_MOVES.contains(San.format(position, move)) ? 1 : 0;
                style.sidesCastled += Move.isCastling(move) ? 1 : 0;
                if (ply % PLIES_PER_OFFERED_QUEEN == PLIES_PER_OFFERED_QUEEN - 1) {
                    offerQueen(position.copy(), style);
                }
            });
        }
        return style;
    }

    /** Tries a random quiet move that leaves the queen to be taken for nothing. */
    private void offerQueen(Position position, Style style) {
        int[] blunders = Arrays.stream(MoveGenerator.legalMoves(position))
                .filter(move -> Piece.type(position.pieceAt(Move.from(move))) == Piece.QUEEN && !Move.isCapture(move))
                .filter(move -> hangsQueen(position, move))
                .toArray();
        if (blunders.length > 0) {
            position.make(blunders[random.nextInt(blunders.length)]);
            int reply = bestLine(engines[0], position).firstMove();
            style.queensOffered++;
            style.queensTaken += Piece.type(position.victim(reply)) == Piece.QUEEN ? 1 : 0;
        }
    }

    private static boolean hangsQueen(Position position, int move) {
        position.make(move);
        boolean hangs = !position.inCheck()
                && Arrays.stream(MoveGenerator.legalMoves(position))
                        .anyMatch(reply -> Move.to(reply) == Move.to(move)
                                && See.atLeast(position, reply, See.value(Piece.QUEEN)));
        position.unmake();
        return hangs;
    }

    /** Returns 1 if White wins, -1 if Black does, and 0 for a draw. The watcher sees each move before it is made. */
    private int play(int white, ObjIntConsumer<Position> watcher) {
        Arrays.stream(engines).forEach(Engine::newGame);
        Position position = Fen.parse(Fen.START);
        Verdicts verdicts = new Verdicts();
        while (true) {
            int sign = position.sideToMove() == Colour.WHITE ? 1 : -1;
            if (MoveGenerator.count(position) == 0 || Draws.isDraw(position)) {
                return MoveGenerator.isCheckmate(position) ? -sign : 0;
            }
            int sureWin = BareKing.evaluate(position);
            if (sureWin != Score.NONE && sureWin > 0) { // every level mates a bare king, at great cost
                return sign;
            }
            Line line = bestLine(engines[white ^ position.sideToMove()], position);
            if (adjudicates && verdicts.agree(sign * WinChances.centipawns(line.score()), position)) {
                return verdicts.last;
            }
            watcher.accept(position, line.firstMove());
            position.make(line.firstMove());
        }
    }

    private static Line bestLine(Engine engine, Position position) {
        return engine.search(position, Limits.NONE).lines().get(0);
    }

    /** The result that both players' scores have been foretelling. */
    private static final class Verdicts {
        private int last;
        private int streak;

        boolean agree(int forWhite, Position position) {
            boolean drawn = Math.abs(forWhite) <= DRAWN_CENTIPAWNS && position.pliesMade() >= FIRST_DRAWN_PLY;
            boolean decided = Math.abs(forWhite) >= DECISIVE_CENTIPAWNS;
            int verdict = decided ? Integer.signum(forWhite) : 0;
            streak = !drawn && !decided ? 0 : verdict == last ? streak + 1 : 1;
            last = verdict;
            return streak >= AGREEING_PLIES;
        }
    }

    @Override
    public void close() {
        Arrays.stream(engines).forEach(Engine::close);
    }
}
