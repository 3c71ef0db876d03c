"""The Mastermind coach. It sees guesses and answers, never the secret."""
