"""What a battle or a study has to say is one `Page`, which can be written in any markup."""
