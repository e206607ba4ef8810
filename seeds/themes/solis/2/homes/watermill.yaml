frames:
  watermill:
    homes:
    - trouble: devil
      centrepiece: Stone Floor
      titles:
      - Ground Young
      - The Grey Flour
      - Where the Years Go
      opening: The miller signed a devil’s contract, and now his mill grinds old people young. They hobble in on sticks and run home laughing. Nobody asked where the years went, until the children who eat the village bread began turning grey.
      signs:
      - Crutches and ear trumpets are heaped <spot>, flung down by satisfied customers.
      - Grey flour is bagged <nook>. One taste gives you a stranger’s bad hip.
      - A white-bearded schoolboy sits <spot>, playing with a wooden horse.
      - A baker’s order, left <nook>, is for two hundred school buns.
      clock:
      - The stones quicken, and another young voice whoops.
      - Grey dust fills the air. Your knees begin to ache.
      - The morning bread goes out. The children stay old for good.
      want:
        who: Little Zdenka
        text: Little Zdenka, seven, leans on a stick <spot>, wrinkled as a walnut. She offers all her marbles for making <foe> take the years back.
      foe:
        who: the Journeyman
        text: The Journeyman, a devil, bags flour <spot>. Each flung handful ages you ten years. He loses by tasting any himself, or refusing a customer.
      levers:
      - text: A baker has hidden one grey loaf <nook>. Get <foe> to eat a slice, toasted and buttered, and every year goes home.
        rumour: The baker shut her shop, and carried the last of the batch to <where>.
      - text: An old nun waits <spot>, asking to be ground. Bring her to <foe>, who dare not touch her. His refusal sends every year home.
        rumour: A sister of ninety has reached <where>, and is rolling up her sleeves.
      secrets:
      - text: A young woman dances <spot>. She is the grandmother of <want>, and was a day from death. Undoing the grinding leaves her that day.
        rumour: A girl at <where> knows all the old songs, and avoids the children.
      - text: The miller has hidden a petition <nook>, begging <foe> to keep grinding. Every elder signed, knowing where the years went, and will fight you.
        rumour: The old folk met at <where>, and came away not looking at each other.
      wandering: A lad with an old man’s cough carries sacks for <foe>, in gratitude.
      beyond: The miller fled here with his copy of the contract, and had almost arranged to catch out <foe> when his nerve failed.
