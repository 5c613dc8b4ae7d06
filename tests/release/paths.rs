//! Every path that a release had. If one goes, this file stops the build.

#![expect(unused_imports, reason = "importing a path is what checks it")]

use monopoly_core::{
    Action, Analysis, Arrest, Block, BlockAnalysis, BlockId, BlockType, Board, BoardBuilder, Bot,
    CardId, Chance, ChanceError, ChanceOutcome, Choice, Context, Controller, Decision, Deed,
    Defect, Dice, Die, Draw, Driver, Effect, EndReason, Event, EventRecord, FileError, FortuneCard,
    Game, Group, GroupAnalysis, GroupReport, Grouped, Hint, JailPlan, Lengths, LookupError,
    MAX_AMOUNT, MAX_CASH, MAX_PLAYERS, MIN_PLAYERS, MergeError, Message, Money, Narrator, Observer,
    Outcome, ParseActionError, Part, Pile, PlayError, Player, PlayerType, PlayerView, Policy,
    PositionBuilder, PositionView, Problem, Profile, PropertyReport, PropertyView, Purpose,
    Question, Rate, Reason, Refusal, Release, Report, Rules, Ruleset, SaveFile, Script, Seat, Seed,
    Session, SetupError, Simulation, SimulationError, Status, Trade, UnknownBot, View,
    bots::{Computer, Expert, Greedy, Investor, Random},
    dice_core, from_fn, rand, seating,
};
