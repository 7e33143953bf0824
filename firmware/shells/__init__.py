"""The ways to run the app. Each supplies keys, a panel and a clock."""
