package robusta.cli;

import picocli.CommandLine.Command;

@Command(
        name = "book",
        description = "Make a Polyglot opening book from games, or look into one.",
        subcommands = {BookBuildCommand.class, BookShowCommand.class},
        footerHeading = "%nExamples:%n",
        footer = {
            "  robusta book build games.pgn --out book.bin",
            "  robusta book show book.bin --moves \"1. e4 c5\"",
        })
final class BookCommand {}
