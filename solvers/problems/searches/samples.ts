/** The official samples of the tomato and the taxi. */
import taxi1 from "../../../samples/taxi-1.in" with { type: "text" };
import taxi2 from "../../../samples/taxi-2.in" with { type: "text" };
import taxi3 from "../../../samples/taxi-3.in" with { type: "text" };
import tomato1 from "../../../samples/tomato-1.in" with { type: "text" };
import tomato2 from "../../../samples/tomato-2.in" with { type: "text" };
import tomato3 from "../../../samples/tomato-3.in" with { type: "text" };
import tomato4 from "../../../samples/tomato-4.in" with { type: "text" };
import tomato5 from "../../../samples/tomato-5.in" with { type: "text" };

export const TAXI_SAMPLES: string[] = [taxi1, taxi2, taxi3];
export const TOMATO_SAMPLES: string[] = [tomato1, tomato2, tomato3, tomato4, tomato5];
