frames:
  hulk:
    homes:
    - trouble: exile
      titles:
      - Never to Touch Land
      - The Last Plank
      - A Queen Aground
      opening: Deposed Queen Ranavo was spared on condition that she never touch land again. Her enormous ship ran aground years ago, and she stayed aboard. Now the republic’s headsman has bought the wreck, and is having it taken apart from under her.
      signs:
      - Numbered planks are stacked <spot>, one worn hollow by a woman’s pacing.
      - A lady-in-waiting kneels <spot>, frantically sweeping up every grain of sand.
      - Hidden <nook> is a flowerpot that the queen has never dared to touch.
      - A new chopping block stands <spot>, cut from the ship’s own rail.
      clock:
      - Saws start up, and daylight appears where there was none.
      - A mast comes down. Sand pours in along every deck.
      - The last plank goes. The queen touches land, and is beheaded.
      want:
        who: Queen Ranavo
        text: Queen Ranavo stands <spot>, a tea tray under her feet. Make <foe> give up, and have her charts of undiscovered islands.
      foe:
        who: Headsman Gaspard
        text: Headsman Gaspard directs the breakers <spot>, taking a hand from anyone who hinders them. He follows the sentence to the letter, and no further.
      levers:
      - text: A carpenter has left clogs <nook>, officially registered as boats. Show <foe> the papers, and the queen can walk away, legally afloat.
        rumour: The smallest vessels in the navy were launched at <where>, with a thimble of wine.
      - text: A shrimper waits <spot>. She pays sea tax on this very beach. Show <foe> her receipts, and legally it is not land.
        rumour: A woman at <where> has been complaining for years about how she is taxed.
      secrets:
      - text: An old helmsman sits <spot>. He beached the ship deliberately. The crew shares the sentence until <want> dies, and they long to go home.
        rumour: The best steersman afloat missed an entire ocean, and is drinking at <where>.
      - text: <foe> keeps a doorknob <nook>, all that remains of his town. <want> had the valley flooded for a boating lake, without warning anybody.
        rumour: The headsman goes to <where> and turns something in his hand, as if entering.
      wandering: A breaker hired by <foe> asks you to step off that plank, please.
      beyond: The queen’s lawyers lodged here, and before the money ran out they found a loophole that <foe> would have to respect.
