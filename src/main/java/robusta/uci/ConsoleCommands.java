package robusta.uci;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.MoveGenerator;
import robusta.chess.ParallelPerft;
import robusta.chess.Perft;
import robusta.chess.Position;
import robusta.chess.Square;
import robusta.engine.Bench;
import robusta.engine.Engine;
import robusta.engine.OptionException;
import robusta.engine.WarmUp;
import robusta.notation.Fen;
import robusta.notation.UciMove;
import robusta.report.TextBoard;
import robusta.score.WinChances;
import robusta.search.job.SearchControl;

/** The commands for people and scripts, which the protocol does not have. */
final class ConsoleCommands {
    /** A count this deep takes a moment, so it need not look for a stop. */
    private static final int UNBROKEN_PERFT_DEPTH = 4;

    private static final String HELP = """
            Robusta is a chess engine. It is meant to be run by a chess GUI, but you can type its commands:
              uci                                the name and the options
              setoption name NAME value VALUE    set an option
              isready                            answers readyok once earlier commands have taken effect
              ucinewgame                         forget earlier searches
              position startpos [moves e2e4 ...] set the position
              position fen FEN [moves ...]
              go depth N | nodes N | movetime MS search; also wtime, btime, winc, binc, movestogo,
                                                 infinite, ponder and searchmoves
              go mate N                          find the shortest mate within N moves, or prove there is none
              go perft N                         count the legal lines of N plies
              stop, ponderhit                    end a search, or start its clock
              d                                  show the position
              eval                               the network's value of the position
              bench [DEPTH]                      search a fixed set of positions
              quit                               end
            'robusta --help' lists the commands for the shell.""";

    private final Output output;
    private final UciOptions options;

    ConsoleCommands(Output output, UciOptions options) {
        this.output = output;
        this.options = options;
    }

    void help() {
        output.send(HELP.lines().toArray(String[]::new));
    }

    void display(Position position) {
        List<String> lines = new ArrayList<>(TextBoard.draw(position, false));
        lines.add("");
        lines.add("Fen: " + Fen.format(position, options.chess960()));
        lines.add(String.format(Locale.ROOT, "Key: %016X", position.key()));
        StringBuilder checkers = new StringBuilder("Checkers:");
        for (long rest = position.checkers(); rest != 0; rest = Bitboard.withoutFirst(rest)) {
            checkers.append(' ').append(Square.name(Bitboard.first(rest)));
        }
        lines.add(checkers.toString());
        output.send(lines.toArray(String[]::new));
    }

    void evaluate(Position position, Engine engine) {
        int forMover = WinChances.centipawns(engine.evaluate(position));
        int forWhite = position.sideToMove() == Colour.WHITE ? forMover : -forMover;
        output.send(String.format(Locale.ROOT, "Evaluation: %+.2f (white side)", forWhite / 100.0));
    }

    void bench(List<String> arguments, WarmUp warmUp, SearchControl control) {
        if (arguments.size() > 1) {
            throw new OptionException("the form is: bench [DEPTH]");
        }
        int depth = Bench.DEPTH.number(arguments.isEmpty() ? Bench.DEPTH.initial() : arguments.get(0));
        if (!Bench.run(depth, warmUp, control, output::send)) {
            output.notice("bench was stopped");
        }
    }

    void perft(Position position, long depth, SearchControl control) {
        if (depth < 1 || depth > ParallelPerft.MAX_DEPTH) {
            throw new OptionException("go perft takes a depth from 1 to " + ParallelPerft.MAX_DEPTH + ", not " + depth);
        }
        long total = 0;
        for (int move : MoveGenerator.legalMoves(position)) {
            long count = countAfter(move, position, (int) depth - 1, control);
            if (control.isStopped()) {
                output.notice("perft was stopped");
                return;
            }
            output.send(UciMove.format(move, options.chess960()) + ": " + count);
            total += count;
        }
        output.send("", "Nodes searched: " + total, "");
    }

    private static long countAfter(int move, Position position, int depth, SearchControl control) {
        position.make(move);
        long count = 0;
        if (depth <= UNBROKEN_PERFT_DEPTH) {
            count = Perft.count(position, depth);
        } else {
            for (int reply : MoveGenerator.legalMoves(position)) {
                count += control.isStopped() ? 0 : countAfter(reply, position, depth - 1, control);
            }
        }
        position.unmake();
        return count;
    }
}
