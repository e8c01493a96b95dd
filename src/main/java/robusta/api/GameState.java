package robusta.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import robusta.chess.Colour;
import robusta.chess.Draws;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.notation.Fen;
import robusta.notation.NotationException;
import robusta.notation.San;
import robusta.notation.UciMove;

/**
 * A position, with the moves that led to it so that repetitions count. A bad FEN or an illegal move is refused with an
 * {@link IllegalArgumentException} that names the cause.
 *
 * @param fen where the game began
 * @param moves the moves since then, in coordinates such as {@code e2e4} or {@code e7e8q}
 * @param chess960 whether {@code KQkq} names the outermost rooks, and results give castling as king takes rook
 */
public record GameState(String fen, List<String> moves, boolean chess960) {
    /** The start of a game of standard chess. */
    public static final GameState START = of(Fen.START);

    /** Checks the position and the moves. */
    public GameState {
        moves = List.copyOf(moves);
        replay(fen, moves, chess960);
    }

    /** A position of standard chess, with no history. */
    public static GameState of(String fen) {
        return new GameState(fen, List.of(), false);
    }

    /** The state after these further moves. */
    public GameState play(String... more) {
        List<String> all = new ArrayList<>(moves);
        all.addAll(List.of(more));
        return new GameState(fen, all, chess960);
    }

    /** The state after these further moves in SAN, such as {@code Nf3}. Slips such as {@code 0-0} are forgiven. */
    public GameState playSan(String... more) {
        Position position = toPosition();
        List<String> all = new ArrayList<>(moves);
        for (String text : more) {
            int move = parse(position, text);
            all.add(UciMove.format(move, chess960));
            position.make(move);
        }
        return new GameState(fen, all, chess960);
    }

    /**
     * The state before the last move.
     *
     * @throws IllegalStateException if there is none
     */
    public GameState undo() {
        if (moves.isEmpty()) {
            throw new IllegalStateException("there is no move to take back");
        }
        return new GameState(fen, moves.subList(0, moves.size() - 1), chess960);
    }

    /** The position after the moves, where {@link #fen} is the one before them. */
    public String currentFen() {
        Position position = toPosition();
        return Fen.format(position, !chess960 && needsChess960(Fen.format(position)));
    }

    /** Whose move it is. */
    public Side sideToMove() {
        return toPosition().sideToMove() == Colour.WHITE ? Side.WHITE : Side.BLACK;
    }

    /** Whether the side to move is in check. */
    public boolean inCheck() {
        return toPosition().inCheck();
    }

    /** In coordinates. Empty after mate or stalemate, but not after other draws, from which play may go on. */
    public List<String> legalMoves() {
        return Arrays.stream(MoveGenerator.legalMoves(toPosition()))
                .mapToObj(move -> UciMove.format(move, chess960))
                .toList();
    }

    /** What the rules say of the present position. */
    public GameStatus status() {
        Position position = toPosition();
        if (MoveGenerator.count(position) == 0) {
            return position.inCheck() ? GameStatus.CHECKMATE : GameStatus.STALEMATE;
        }
        if (position.hasDeadMaterial()) {
            return GameStatus.INSUFFICIENT_MATERIAL;
        }
        if (Draws.isRepetition(position, 0)) {
            return GameStatus.REPETITION;
        }
        return Draws.isFiftyMoves(position) ? GameStatus.FIFTY_MOVES : GameStatus.IN_PROGRESS;
    }

    /** The {@link #status} as PGN writes it: {@code 1-0}, {@code 0-1}, {@code 1/2-1/2} or {@code *}. */
    public String result() {
        return switch (status()) {
            case IN_PROGRESS -> "*";
            case CHECKMATE -> sideToMove() == Side.WHITE ? "0-1" : "1-0";
            default -> "1/2-1/2";
        };
    }

    /** A move from here in SAN: {@code g1f3} gives {@code Nf3}. */
    public String toSan(String move) {
        return toSan(List.of(move)).get(0);
    }

    /** A line from here, such as a {@link Variation}'s, in SAN. */
    public List<String> toSan(List<String> line) {
        Position position = toPosition();
        List<String> written = new ArrayList<>();
        for (String text : line) {
            int move = parse(position, text);
            written.add(San.format(position, move));
            position.make(move);
        }
        return List.copyOf(written);
    }

    /** A move from here in coordinates: {@code Nf3} gives {@code g1f3}. */
    public String fromSan(String move) {
        return UciMove.format(parse(toPosition(), move), chess960);
    }

    /** A legal move, in SAN or in coordinates. */
    static int parse(Position position, String text) {
        int move = San.parse(position, text.strip());
        if (move == Move.NONE) {
            throw new IllegalArgumentException(NotationException.quote(text) + " is a pass, not a move");
        }
        return move;
    }

    /** Whether the castling rights of an X-FEN would be lost in standard chess. */
    static boolean needsChess960(String xFen) {
        return Fen.parse(xFen).castlingRooks() != Fen.parse(xFen, true).castlingRooks();
    }

    Position toPosition() {
        return replay(fen, moves, chess960);
    }

    private static Position replay(String fen, List<String> moves, boolean chess960) {
        try {
            Position position = Fen.parse(fen, chess960);
            moves.forEach(move -> position.make(UciMove.parse(position, move)));
            return position;
        } catch (NotationException bad) {
            throw new IllegalArgumentException(bad.getMessage(), bad);
        }
    }
}
