package robusta.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import robusta.chess.Move;
import robusta.chess.MoveGenerator;
import robusta.chess.Position;
import robusta.fuzz.EpdTarget;
import robusta.fuzz.PgnTarget;
import robusta.testing.Mutations;
import robusta.testing.RandomGames;

class GameTextProperties {
    private static final String DEBRIS = "{}()[]\"\\;%$!?*.-=/ \n0189abhxKQRNO#+é½";
    private static final List<String> WORDS =
            List.of("a", "é♞", "\"", "\\", "[%clk 0:01:02]", "(", ")", ";", "{", "1-0", "<b>", "%", "$1", "[");

    @Property(tries = 200, seed = "1")
    void everyMoveIsReadBackFromItsSan(@ForAll long seed) {
        Position position = RandomGames.position(seed);
        for (int move : MoveGenerator.legalMoves(position)) {
            assertEquals(move, San.parse(position, San.format(position, move)));
        }
    }

    @Property(tries = 150, seed = "2")
    void aGameWrittenThenReadIsTheSame(@ForAll long seed) {
        Random random = new Random(seed);
        Position start = RandomGames.position(seed);
        List<PgnGame.Tag> tags = List.of(
                new PgnGame.Tag("White", words(random, " ")),
                new PgnGame.Tag("Variant", "Chess960"),
                new PgnGame.Tag("FEN", Fen.format(start)));
        String result = List.of("1-0", "0-1", "1/2-1/2", "*").get(random.nextInt(4));
        PgnGame game = new PgnGame(tags, line(start, random, 30), result);
        assertEquals(List.of(game, game), Texts.readPgn(Texts.writePgn(List.of(game, game))));
    }

    @Property(tries = 1000, seed = "3")
    void mutatedPgnNeverThrows(@ForAll long seed) throws IOException {
        PgnTarget.fuzzerTestOneInput(mutated("pgn/games", seed));
    }

    @Property(tries = 1000, seed = "4")
    void mutatedEpdIsReadOrRefused(@ForAll long seed) throws IOException {
        EpdTarget.fuzzerTestOneInput(mutated("epd/suite", seed));
    }

    private static byte[] mutated(String sample, long seed) throws IOException {
        String text = Files.readString(Path.of("src/test/resources/fuzz", sample));
        return Mutations.mutate(text, seed, DEBRIS).getBytes(UTF_8);
    }

    private static List<Movetext> line(Position start, Random random, int plies) {
        Position position = start.copy();
        List<Movetext> line = new ArrayList<>();
        for (int ply = 0; ply < plies && MoveGenerator.count(position) > 0; ply++) {
            if (random.nextInt(5) == 0) {
                line.add(new Movetext.Comment(words(random, random.nextBoolean() ? " " : "\n")));
            }
            int[] moves = MoveGenerator.legalMoves(position);
            boolean passes = !position.inCheck() && random.nextInt(30) == 0;
            int move = passes ? Move.NONE : moves[random.nextInt(moves.length)];
            line.add(new Movetext.Play(move));
            while (random.nextInt(6) == 0) {
                line.add(
                        random.nextBoolean()
                                ? new Movetext.Nag(random.nextInt(20))
                                : new Movetext.Variation(line(position, random, plies / 2)));
            }
            Replay.make(position, move);
        }
        return line;
    }

    private static String words(Random random, String separator) {
        return String.join(
                separator,
                random.ints(random.nextInt(5), 0, WORDS.size())
                        .mapToObj(WORDS::get)
                        .toList());
    }
}
