import { embeddedStorage } from "../support/storage";
import { arenaContract } from "./arena-contract";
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
