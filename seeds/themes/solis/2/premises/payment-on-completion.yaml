premises:
  payment-on-completion:
    about: Unpaid builders must finish a house that is nine generations late.
    titles:
    - Payment on Completion
    - Topping Out
    - The Snagging List
    - Nine Generations of Scaffolding
    opening: The Duke of Averne ordered a summerhouse for the <garden>, with a small sun, wages payable on completion. Whenever it was nearly done, he asked for one more thing. His heirs kept up the trick. Nine generations of builders have now added wings in every style and climate, living on credit and dying in debt, and the present Duchess has found a clause that lets her sell their children to cover it. But the contract also says that work is complete when any builder displays the Plan, sets the Capstone and rings the Triangle for knocking off. The builders drew straws. You are a hod carrier, and yours was short.
    relics:
    - name: Plan
      text: The first drawing, on the back of a menu. It shows all that was ever actually signed for.
      scene: Under two centuries of amendments, pinned one upon another, you reach the Plan. It shows a hut with a bench. You pull out the bottom pin, and miles of unauthorised architecture realise that they have no right to be standing.
      homecoming: You peg out the Plan on the grass. The hut is right there behind the lilac, and has been all along.
      power: It shows which walls are only scenery. [pathfinding]
      burden: Every unsigned wing groans as it passes. [discord]
    - name: Capstone
      text: A stone pineapple, carved by your own ancestor. It is the last piece of the original job.
      scene: The Capstone is in a crate marked DELAYED, nailed shut with ducal silver nails. Your family’s mark is on the base. It sits in your hod as if made for it, and scaffolding starts to come down somewhere, pole after pole.
      homecoming: You heave the Capstone up beside its socket. The mortar, kept wet by nine generations, is just right.
      power: Swung by the leaves, it settles most disputes. [fight]
      burden: It weighs what a stone pineapple weighs. [flee]
    - name: Triangle
      text: It is rung to signal the end of work. No one living has heard it.
      scene: The Triangle hangs in a cage, bandaged in felt. You unwrap one corner and it gives the tiniest ting. For a heartbeat every hammer in the labyrinth stops, and then the overseers let loose whatever they keep for such occasions.
      homecoming: You hook the Triangle over a bough. Your shoulders come down an inch, and you had not known they could.
      power: One tap, and everything stops for a breather. [calm]
      burden: It jingles, and foremen come looking. [grace]
    characters:
    - name: Ganger Bruna
      text: Leader of the masons. She has fought for this day all her life and has no plans for the next.
      errand:
        ask: Ganger Bruna knows where her father hid the tool that would have finished the job. She cannot be the one to find it.
        done: It is a lump hammer, wrapped in his good shirt. It has never been used, and is longing to be.
        ending: Ganger Bruna sits on the summerhouse bench with her daughter, doing nothing, badly.
        gain: fight
      scenes:
      - Ganger Bruna is addressing a meeting of two plasterers and a dog. The motion is carried, the dog abstaining.
      - Ganger Bruna runs her thumb along a joint too fine to see. “My mother’s. It’s a swindle, all of it, but look at that.”
      - "“We could have finished in my father’s time,” says Ganger Bruna. “He hid a tool himself. Who’d we be, with it done?”"
      - Ganger Bruna has a daughter of six, valued by the estate at twelve crowns. She has been teaching her to hide in a bucket.
    - name: Duchess Eulaline
      text: The client. She has just had a marvellous idea for a few small changes.
      errand:
        ask: Duchess Eulaline would like one small thing fetched from the family strongroom. For once she does not seem to be enjoying herself.
        done: The strongroom is bare, but for nine confessions, each written at twelve years old. Nobody grand will ever overawe you again.
        ending: Duchess Eulaline is taken on as an apprentice. She proves to have a gift for leaving things as they are.
        gain: spirit
      scenes:
      - Duchess Eulaline wonders whether all this could be a foot to the left. She is sure it is not a big job.
      - Close to, you can see that Duchess Eulaline has drawn her pearls on with chalk.
      - "“There’s no money,” says Duchess Eulaline. “There never was. They tell us when we turn twelve, and then they ask what we’d like built.”"
      - Duchess Eulaline is secretly laying a few bricks, for comfort. She is rather good, and blushes when you say so.
    - name: Old Putlog
      text: The ghost of the first labourer. He is not going anywhere until he gets his fourpence.
      errand:
        ask: Old Putlog left his dinner on a ledge, the first morning, with a penny under it towards the comb. He would like the penny.
        done: The penny is there. So is the dinner, which is better than anything that a builder has been able to afford since.
        ending: A whip-round makes the penny up to fourpence, and Old Putlog fades away, asking about combs.
        gain: hp
      scenes:
      - Old Putlog drifts by with a phantom plank, and turns round suddenly. You duck anyway.
      - Old Putlog has worked out the interest on fourpence. It has taken him both sides of a staircase.
      - "“Three weeks, I told her,” says Old Putlog. “Back for the haymaking. I was going to buy her a comb.”"
      - Old Putlog recites the small print for fun. In default of payment, it seems, the building goes to those who built it.
    echoes:
    - A sign regrets any inconvenience. It is carved in marble, and has been restored twice.
    - A fine staircase rises to a note saying “Client has changed mind”.
    - Mugs of cold tea stand along a ledge, the furthest ones fossilised.
    - One gargoyle has the first Duke’s face. So, you now see, has every drain.
    - A cradle has been knocked together from a hod.
    - Names are cut small behind a pillar, each with the height from which they fell.
    - The paint here is wet, and has been kept so deliberately.
    - An auctioneer’s lot number has been tied to a skipping rope.
    win: The note rings out, and ten thousand people put down their tools and hear a blackbird. The bill is presented. The ducal purse is turned out, and holds a button, so the largest house in the world goes to its builders, and their children run shouting down every mile of it. You lean your hod against the summerhouse wall. It is a nice little hut.
    lose: Your shift ends in the dark. The time is docked, the candles are charged to your family, and a mason adds your name to the others. On quarter day a covered cart comes for the children. The Duchess watches it go from an upper window, and says, not very steadily, that she has been thinking about a tower.
