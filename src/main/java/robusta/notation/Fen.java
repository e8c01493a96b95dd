package robusta.notation;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import robusta.chess.Bitboard;
import robusta.chess.Colour;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/**
 * Forsyth-Edwards Notation. Harmless slips are repaired: missing fields, move number 0, a false en-passant square,
 * a castling right with no king or rook in place, odd blanks, quotes or a PGN tag around it. Anything else is refused with a {@link NotationException}.
 */
public final class Fen {
    public static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

    private static final int MAX_COUNTER_DIGITS = 9;
    private static final long STARTING_SQUARES = 0xFFFF_0000_0000_FFFFL;
    private static final Pattern WRAPPED =
            Pattern.compile("(?i)\\[?+ *+(?:FEN:?+)?+ *+[\"'“]?+([^\"'”\\]]*+)[\"'”]?+ *+]?+");

    private Fen() {}

    /** Reads a position of standard chess, or of Chess960 if its castling rights are file letters. */
    public static Position parse(String fen) {
        return parse(fen, false);
    }

    /** With {@code chess960}, KQkq name the outermost rooks wherever they and the king stand on the back rank. */
    public static Position parse(String fen, boolean chess960) {
        String[] fields = fields(fen);
        if (fields[0].indexOf('/') < 0 || fields.length > 6) {
            throw new NotationException("a FEN has six fields, of which all but the board may be left out; found "
                    + NotationException.quote(fen));
        }
        int[] pieces = parsePieces(fields[0]);
        requirePlayable(pieces);
        Position position = new Position();
        position.setUp(pieces, Colour.WHITE, 0, Square.NONE, 0, 1);
        int unsaid = isInCheck(position, Colour.BLACK) ? Colour.BLACK : Colour.WHITE;
        int mover = fields.length > 1 ? parseMover(fields[1]) : unsaid;
        if (isInCheck(position, Colour.other(mover))) {
            throw new NotationException(Colour.name(Colour.other(mover)) + " is in check but it is not its move");
        }
        position.setUp(
                pieces,
                mover,
                fields.length > 2 ? CastlingField.parse(fields[2], position, chess960) : 0,
                fields.length > 3 ? parseEnPassant(fields[3]) : Square.NONE,
                fields.length > 4 ? parseCounter(fields[4], "half-move clock") : 0,
                fields.length > 5 ? Math.max(1, parseCounter(fields[5], "move number")) : 1);
        return position;
    }

    /**
     * Reads a position from a file that does not say whether it is Chess960. Rights left over in a standard game must
     * not pass for that, so it takes every right to have its rook, and an array of men or kings that face each other.
     */
    public static Position parseEither(String fen) {
        Position standard = parse(fen, false);
        String[] fields = fields(fen);
        if (fields.length < 3
                || fields[2].equals("-")
                || Long.bitCount(standard.castlingRooks()) == fields[2].length()) {
            return standard;
        }
        Position shuffled = parse(fen, true);
        long rooks = shuffled.castlingRooks();
        boolean array = shuffled.occupied() == STARTING_SQUARES;
        boolean kingsFace = (rooks & Bitboard.RANK_1) != 0
                && (rooks & Bitboard.RANK_8) != 0
                && Square.file(shuffled.kingSquare(Colour.WHITE)) == Square.file(shuffled.kingSquare(Colour.BLACK));
        return Long.bitCount(rooks) == fields[2].length() && (array || kingsFace) ? shuffled : standard;
    }

    private static String[] fields(String fen) {
        return unwrap(fen).split(" +", -1);
    }

    /** The text with plain spaces, and without the {@code [FEN "..."]} or the quotes that it was copied in. */
    static String unwrap(String fen) {
        String text = Blanks.normalise(fen).strip();
        if (text.isEmpty() || "[\"'“Ff".indexOf(text.charAt(0)) < 0) {
            return text;
        }
        Matcher wrapped = WRAPPED.matcher(text);
        return wrapped.matches() ? wrapped.group(1).strip() : text;
    }

    /** Whether reading this FEN as standard chess cost the position a castling right. */
    public static boolean lacksChess960Rights(Position position, String fen) {
        return position.castlingRooks() != parse(fen, true).castlingRooks();
    }

    /** Writes X-FEN, which for standard chess is plain FEN. */
    public static String format(Position position) {
        return format(position, false);
    }

    /** With {@code shredder}, castling rights are always file letters. */
    public static String format(Position position, boolean shredder) {
        int enPassant = position.enPassantSquare();
        return formatPieces(position)
                + (position.sideToMove() == Colour.WHITE ? " w " : " b ")
                + CastlingField.format(position, shredder)
                + " " + (enPassant == Square.NONE ? "-" : Square.name(enPassant))
                + " " + position.halfmoveClock()
                + " " + position.moveNumber();
    }

    private static String formatPieces(Position position) {
        StringBuilder text = new StringBuilder();
        for (int rank = 7; rank >= 0; rank--) {
            int empty = 0;
            for (int file = 0; file < 8; file++) {
                int piece = position.pieceAt(Square.of(file, rank));
                if (piece == Piece.NONE) {
                    empty++;
                } else {
                    text.append(empty > 0 ? String.valueOf(empty) : "").append(Piece.letter(piece));
                    empty = 0;
                }
            }
            text.append(empty > 0 ? String.valueOf(empty) : "").append(rank > 0 ? "/" : "");
        }
        return text.toString();
    }

    private static int[] parsePieces(String field) {
        String[] ranks = field.split("/", -1);
        if (ranks.length != 8) {
            throw new NotationException("the board has " + ranks.length + " ranks instead of 8");
        }
        int[] pieces = new int[Square.COUNT];
        Arrays.fill(pieces, Piece.NONE);
        for (int rank = 0; rank < 8; rank++) {
            parseRank(ranks[7 - rank], rank, pieces);
        }
        return pieces;
    }

    private static void parseRank(String text, int rank, int[] pieces) {
        int file = 0;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            if (letter >= '1' && letter <= '8') {
                file += letter - '0';
                continue;
            }
            if (Piece.fromLetter(letter) == Piece.NONE) {
                throw new NotationException("'" + letter + "' on rank " + (rank + 1) + " is not a piece");
            }
            if (file < 8) {
                pieces[Square.of(file, rank)] = Piece.fromLetter(letter);
            }
            file++;
        }
        if (file != 8) {
            throw new NotationException("rank " + (rank + 1) + " has " + file + " squares instead of 8");
        }
    }

    private static int parseMover(String field) {
        return switch (field) {
            case "w", "W" -> Colour.WHITE;
            case "b", "B" -> Colour.BLACK;
            default ->
                throw new NotationException(
                        "the side to move must be 'w' or 'b', not " + NotationException.quote(field));
        };
    }

    private static int parseEnPassant(String field) {
        int square = Square.parse(field);
        if (square == Square.NONE && !field.equals("-")) {
            throw new NotationException(
                    "the en-passant field must be '-' or a square, not " + NotationException.quote(field));
        }
        return square;
    }

    private static int parseCounter(String field, String name) {
        boolean digits = field.length() <= MAX_COUNTER_DIGITS;
        for (int i = 0; i < field.length(); i++) {
            char letter = field.charAt(i);
            digits &= letter >= '0' && letter <= '9';
        }
        if (!digits) {
            throw new NotationException("the " + name + " must be a whole number of at most " + MAX_COUNTER_DIGITS
                    + " digits, not " + NotationException.quote(field));
        }
        return Integer.parseInt(field);
    }

    private static void requirePlayable(int[] pieces) {
        int[] kings = new int[2];
        for (int square = 0; square < Square.COUNT; square++) {
            int type = Piece.type(pieces[square]);
            if (type == Piece.KING) {
                kings[Piece.colour(pieces[square])]++;
            } else if (type == Piece.PAWN && Bitboard.contains(Bitboard.RANK_1 | Bitboard.RANK_8, square)) {
                throw new NotationException("a pawn stands on " + Square.name(square) + ", on a back rank");
            }
        }
        for (int colour = Colour.WHITE; colour <= Colour.BLACK; colour++) {
            if (kings[colour] != 1) {
                throw new NotationException(Colour.name(colour) + " has " + kings[colour] + " kings instead of 1");
            }
        }
    }

    private static boolean isInCheck(Position position, int colour) {
        long attackers = position.attackers(position.kingSquare(colour), position.occupied());
        return (attackers & position.ofColour(Colour.other(colour))) != 0;
    }
}
