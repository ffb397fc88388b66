"""The read models: what each game adds to one, and the queries that it answers."""
