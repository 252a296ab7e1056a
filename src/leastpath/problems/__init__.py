"""One folder per problem. `core.problem` finds them and loads their parts by role."""
