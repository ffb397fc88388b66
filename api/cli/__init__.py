"""The command line. A command imports its machinery only when it runs, so help is quick."""
