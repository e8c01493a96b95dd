package robusta.notation;

import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import robusta.chess.Colour;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Piece;
import robusta.chess.Position;
import robusta.chess.Square;

/**
 * Standard Algebraic Notation. It is written strictly, and read as people write it: 0-0, e8Q, Ng1-f3, g1f3, figurines,
 * and capture and check signs that are missing or wrong. {@link Move#NONE} is the null move.
 */
public final class San {
    private static final String TYPE_LETTERS = "PNBRQK";
    private static final String FIGURINES = "♙♘♗♖♕♔♟♞♝♜♛♚";
    private static final int LONGEST_MOVE = 20;
    private static final Pattern SUFFIX = Pattern.compile("(e\\.?p\\.?)?[+#]*[!?]*$");
    private static final Pattern SEPARATOR = Pattern.compile("[ ,]++|\\b\\d++[.…]++|\\.{2,}+");
    private static final Pattern NULL_MOVE = Pattern.compile("--|Z0|0000|@@@@");
    private static final Pattern CASTLING = Pattern.compile("[O0o]-?[Oo](-?[Oo])?|0-0(-0)?");
    private static final Pattern ORDINARY = Pattern.compile("(?<piece>[PNBRQKnrqk])?(?<file>[a-h])?(?<rank>[1-8])?"
            + "[-xX:×]?(?<to>[a-h][1-8])(?:[=/]?(?<promotion>[NBRQnbrq]))?");
    private static final Pattern FOREIGN_PIECE =
            Pattern.compile("\\p{Lu}\\p{IsCyrillic}?[a-h]?[1-8]?[-x:×]?[a-h][1-8]|(?:[a-h][x:]?)?[a-h][18]=?\\p{Lu}");

    private San() {}

    /** Writes a legal move. The position is used to find check and mate, and is left as it was. */
    public static String format(Position position, int move) {
        if (move == Move.NONE) {
            return "--";
        }
        String text = withoutCheck(position, move);
        position.make(move);
        String check = !position.inCheck() ? "" : MoveGenerator.count(position) == 0 ? "#" : "+";
        position.unmake();
        return text + check;
    }

    /** Writes legal moves with their numbers: {@code 12... Nf6 13. e5 Nd5}. */
    public static String formatLine(Position start, int... moves) {
        Position position = start.copy();
        StringJoiner line = new StringJoiner(" ");
        for (int move : moves) {
            if (line.length() == 0 || position.sideToMove() == Colour.WHITE) {
                line.add(moveNumber(position));
            }
            line.add(format(position, move));
            position.make(move);
        }
        return line.toString();
    }

    /** {@code 12.} before White's move, and {@code 12...} before Black's. */
    public static String moveNumber(Position position) {
        return position.moveNumber() + (position.sideToMove() == Colour.WHITE ? "." : "...");
    }

    /** The one legal move that the text names. Anything else is refused with a {@link NotationException}. */
    public static int parse(Position position, String text) {
        int plain = PlainSan.find(position, text);
        return plain != Move.NONE ? plain : parseAnyForm(position, text);
    }

    static int parseAnyForm(Position position, String text) {
        String bare = bare(text);
        if (NULL_MOVE.matcher(bare).matches()) {
            if (position.inCheck()) {
                throw refusal(position, text, "passes while in check");
            }
            return Move.NONE;
        }
        if (CASTLING.matcher(bare).matches()) {
            return castling(position, text, bare.replace("-", "").length() == 2);
        }
        int inCoordinates = UciMove.find(position, bare.replace("-", ""));
        // B2c3 is a bishop's move, however much it looks like b2c3.
        if (inCoordinates != Move.NONE && !(bare.startsWith("B") && Character.isLowerCase(bare.charAt(2)))) {
            return inCoordinates;
        }
        Matcher parts = ORDINARY.matcher(bare);
        if (!parts.matches()) {
            String hint = FOREIGN_PIECE.matcher(bare).matches() ? ": its piece letter is not English (KQRBN)" : "";
            throw new NotationException(NotationException.quote(text) + " is not a move" + hint);
        }
        return onlyMatch(position, text, parts);
    }

    /** Plays moves such as {@code 1. e4 e5 2.Nf3} or {@code e2e4 e7e5}. A result after them is passed over. */
    public static void playAll(Position position, String moves) {
        for (String word : SEPARATOR.split(Blanks.normalise(moves), -1)) {
            if (!word.isEmpty() && PgnSymbols.result(word) == null) {
                Replay.make(position, parse(position, word));
            }
        }
    }

    /** Whether the text has the form of a move, legal or not. */
    public static boolean looksLikeMove(String text) {
        String bare = bare(text);
        return ORDINARY.matcher(bare).matches()
                || CASTLING.matcher(bare).matches()
                || NULL_MOVE.matcher(bare).matches();
    }

    private static String bare(String text) {
        if (text.length() > LONGEST_MOVE) {
            return "";
        }
        char[] letters = text.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            int figurine = FIGURINES.indexOf(letters[i]);
            if (figurine >= 0) {
                letters[i] = TYPE_LETTERS.charAt(figurine % Piece.TYPES);
            } else if (Character.getType(letters[i]) == Character.DASH_PUNCTUATION) {
                letters[i] = '-';
            }
        }
        return SUFFIX.matcher(new String(letters)).replaceFirst("");
    }

    private static int castling(Position position, String text, boolean kingside) {
        for (int move : MoveGenerator.legalMoves(position)) {
            if (Move.isCastling(move) && isKingside(move) == kingside) {
                return move;
            }
        }
        throw refusal(position, text, "is not a legal move");
    }

    private static int onlyMatch(Position position, String text, Matcher parts) {
        int found = Move.NONE;
        for (int move : MoveGenerator.legalMoves(position)) {
            if (!travelsAsWritten(position, move, parts)) {
                continue;
            }
            String promotion = parts.group("promotion");
            if (Move.isPromotion(move) && promotion == null) {
                throw refusal(position, text, "does not say what the pawn becomes");
            }
            if (promotion == null || (Move.isPromotion(move) && Move.promotionType(move) == type(promotion))) {
                if (found != Move.NONE) {
                    throw refusal(
                            position, text, "could be " + format(position, found) + " or " + format(position, move));
                }
                found = move;
            }
        }
        if (found == Move.NONE) {
            throw refusal(position, text, "is not a legal move");
        }
        return found;
    }

    private static boolean travelsAsWritten(Position position, int move, Matcher parts) {
        if (Move.isCastling(move) || Move.to(move) != Square.parse(parts.group("to"))) {
            return false;
        }
        int from = Move.from(move);
        int type = Piece.type(position.pieceAt(from));
        String piece = parts.group("piece");
        String file = parts.group("file");
        String rank = parts.group("rank");
        boolean fileFits = file != null
                ? file.charAt(0) - 'a' == Square.file(from)
                : type != Piece.PAWN || !Move.isCapture(move); // a pawn that captures must name its file
        boolean typeFits = piece != null ? type == type(piece) : type == Piece.PAWN || (file != null && rank != null);
        return typeFits && fileFits && (rank == null || rank.charAt(0) - '1' == Square.rank(from));
    }

    private static int type(String letter) {
        return TYPE_LETTERS.indexOf(letter.toUpperCase(Locale.ROOT));
    }

    private static NotationException refusal(Position position, String text, String cause) {
        return new NotationException(NotationException.quote(text) + " " + cause + " in " + Fen.format(position));
    }

    private static boolean isKingside(int castling) {
        return Move.to(castling) > Move.from(castling);
    }

    private static String withoutCheck(Position position, int move) {
        if (Move.isCastling(move)) {
            return isKingside(move) ? "O-O" : "O-O-O";
        }
        int type = Piece.type(position.pieceAt(Move.from(move)));
        String arrival = (Move.isCapture(move) ? "x" : "") + Square.name(Move.to(move));
        if (type != Piece.PAWN) {
            return TYPE_LETTERS.charAt(type) + origin(position, move) + arrival;
        }
        return (Move.isCapture(move) ? Square.name(Move.from(move)).substring(0, 1) : "")
                + arrival
                + (Move.isPromotion(move) ? "=" + TYPE_LETTERS.charAt(Move.promotionType(move)) : "");
    }

    /** As little of the origin as tells this piece from its twins: nothing, the file, the rank, or both. */
    private static String origin(Position position, int move) {
        int from = Move.from(move);
        boolean rivalled = false;
        boolean fileShared = false;
        boolean rankShared = false;
        for (int other : MoveGenerator.legalMoves(position)) {
            int rival = Move.from(other);
            if (rival != from && Move.to(other) == Move.to(move) && position.pieceAt(rival) == position.pieceAt(from)) {
                rivalled = true;
                fileShared |= Square.file(rival) == Square.file(from);
                rankShared |= Square.rank(rival) == Square.rank(from);
            }
        }
        String square = Square.name(from);
        if (!fileShared) {
            return rivalled ? square.substring(0, 1) : "";
        }
        return rankShared ? square : square.substring(1);
    }
}
