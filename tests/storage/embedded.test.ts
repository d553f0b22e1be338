import { embeddedStorage } from "../support/storage";
import { arenaContract } from "./arena-contract";
import { botsContract } from "./bots-contract";
import { homeworkContract } from "./homework-contract";
import { quickContract } from "./quick-contract";
import { accountsContract } from "./accounts-contract";
import { recordsContract } from "./records-contract";
import { playContract } from "./play-contract";
import { quizContract } from "./quiz-contract";
import { sqlContract } from "./sql-contract";
import { storeContract } from "./store-contract";

const storage = embeddedStorage();

storeContract(storage);
sqlContract(storage);
playContract(storage);
quizContract(storage);
arenaContract(storage);
quickContract(storage);
accountsContract(storage);
recordsContract(storage);
botsContract(storage);
homeworkContract(storage);
