from support import as_json, command


def test_a_program_can_play_a_whole_game_by_the_json(tmp_path):
    save = tmp_path / "game.plotroom"
    position = as_json("start", "squadrons/duel", save, "--seed", 2, "--player", "Red=doctrine")
    assert (position["inputs"], position["outcome"]) == (0, None)
    assert position["prompt"]["options"][0].keys() >= {"value", "label"}
    while prompt := position["prompt"]:
        position = as_json("answer", save, prompt["options"][0]["value"], "--side", prompt["side"])
    assert position["outcome"] in ("Blue", "Red")
    assert as_json("undo", save, "--referee")["inputs"] == position["inputs"] - 1
    assert as_json("redo", save, "--referee")["outcome"] == position["outcome"]
    assert command("ruling", save, "modifier", "-1", "@1", "--referee").returncode == 2
    assert command("export", save, tmp_path / "game.script").returncode == 0
    checked = command("run", "squadrons/duel", "--script", tmp_path / "game.script")
    assert "The rules agree with the script." in checked.stdout


def test_a_disagreement_exits_with_1(write):
    done = command("run", "squadrons/duel", "--script", write("roll 1 2", "example.txt"))
    assert (done.returncode, "line 1: Attack on Tigress, 8d6" in done.stderr) == (1, True)


def test_play_saves_every_input_and_goes_on_later(tmp_path):
    typed = "help\nnonsense\n1\n\n8x6\nundo\nreferee undo\nruling modifier -1\nluck\nlog\ninputs\n"
    first = command("play", "squadrons/duel", "--dice", "all=typed", input=typed, cwd=tmp_path)
    assert first.returncode == 0
    for said in ("Unknown option 'nonsense'", "Put `referee` first", "(each -1 ruling)"):
        assert said in first.stdout
    later = "dice all=generated\nplayer all=doctrine\nboard\nquit\n"
    second = command("play", "duel-1.plotroom", input=later, cwd=tmp_path)
    assert "Red: Attack on Tigress, 8d6 (each -1 ruling)" in second.stdout
    assert "The game is over" in second.stdout
