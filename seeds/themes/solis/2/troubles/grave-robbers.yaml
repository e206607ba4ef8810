troubles:
  grave-robbers:
    plots:
    - titles: [Grave Goods, The Warden Walks, Every Last Ring]
      shape: hunter
      opening: Robbers broke into a king’s new barrow and found a servant, Ansa, buried alive in a gold collar. They fled here with her and the gold. The barrow’s bronze Warden has come to take it all back, and her with it.
      hook: Yesterday a stranger paid you with a gold ring, and you have not been warm since. Now you find him dying in a ditch. “It comes for every piece,” he says, and points. “There’s a girl still in there. We left her.”
      rule: The Warden attacks whoever nearest him holds grave gold, as the party’s ring is. He always stops to swallow a piece that is dropped.
      rulings:
      - A dropped piece buys one turn, and is gone. The party may throw it anywhere they can see.
      - He follows anyone who runs with gold, and arrives one turn behind them.
      tick: if the party fights the Warden
      solution:
      - Gault, at <at near>, explains the Warden.
      - The party gets the file from the gang at <at side>, or the tablet from beside the Warden at <at far>.
      - They free Ansa at <at deep>, while the Warden closes in.
      pieces:
        warden:
          who: the Warden
          at: far
          look: Seven feet of green bronze and dried sinew, walking without hurry.
          text: He stands <spot>, searching the clothes of a dead robber.
          wants: every piece of grave gold
          manner: Never speaks or runs. Ignores anyone who has no grave gold and does not strike him. Carries off whoever wears the collar, alive.
          threat: {rank: 5, armour: 2}
          special: No trap or barrier holds him for more than two turns.
        ansa:
          who: Ansa
          at: deep
          look: A young woman in a gold collar, her fingernails gone.
          text: She lies <spot>, too weak to walk, and begs for a light.
          wants: never to go back
          manner: Her collar [worth 4] is grave gold. File or tablet opens it in one turn, and the Warden arrives as that begins. It still closes on any willing neck.
        gault:
          who: Gault
          at: near
          look: An old robber, grey with pain, holding his belly shut.
          text: He sits <spot>, with a crossbow across his knees.
          wants: Ansa to live
          manner: Mawby stabbed him for digging her out. If his wound is bound, he explains the Warden, the file and the tablet, and limps along.
          threat: {rank: 1}
        gang:
          who: Mawby’s gang
          at: side
          look: Four clay-caked men, back to back, with gold on their arms.
          text: They are <spot>, dicing for who goes out first.
          wants: to leave rich
          manner: They demand the party’s weapons, and attack if refused. They wear four armlets of grave gold [worth 2], thinking that the Warden wants only the girl.
          threat: {rank: 2, number: 4, armour: 1}
          special: They fight in pairs, one tripping and one stabbing, and flee at two losses.
      uses:
      - A gold cup [worth 2] from the barrow lies <nook>. Frost grows on whichever side faces the Warden.
      - A jackdaw perches <spot> with a grave earring. It trades for anything shinier, and dodges all grabs.
      - A dead robber lies <spot>, with three grave coins in his stomach. Cut him, and he fights [threat 2].
      levers:
      - at: side
        text: The gang’s steel file lies <nook>. It can cut the collar’s catch.
        snag: Mawby wants the collar for it. Rob him, beat him, or prove that the Warden is after his armlet.
        rumour: The gang took their file to <where>, and left the old man behind.
      - at: far
        text: A clay tablet lies <nook>. Read aloud to Ansa, it dismisses her from service and springs the collar.
        snag: The writing shows only to someone wearing grave gold, so the Warden goes for the reader.
        rumour: They threw away a lump of clay at <where>, because it only had writing on.
      secrets:
      - at: hub
        text: The king’s burial list lies <nook>. It requires one servant. If the Warden goes home without any, he takes a child from the nearest village.
        out: As the collar comes off, Ansa says that the king must have one servant, or the Warden will take a village child. Gault, if he lives, will offer his own neck.
        end: If Gault or anyone else wears the collar home, the barrow closes for good. They live nine days.
        rumour: The old robber read something at <where>, and has been praying ever since.
      steps:
      - text: Mawby’s gang set an ambush, meaning to rob the party of their weapons.
        move: {gang: hub}
      - text: The Warden comes for the armlets and kills one robber. The rest run to Ansa.
        move: {warden: hub, gang: ansa}
      - text: The gang drag Ansa out, screaming, to offer her to the Warden. They attack anyone in the way.
        move: {gang: hub, ansa: hub}
      - text: The Warden kills the robbers, swallows their gold and carries Ansa back to the barrow.
        move: {warden: gone, gang: gone, ansa: gone}
      gate:
        text: The robbers have barricaded this way, and rigged a crossbow to the heap [harm 2 dodge].
        ways: Find and cut the cord, spring it with a pole, or lead the Warden through first.
      wandering:
      - Two deserters from the gang [threat 2 armour 1] spring out, wanting a hostage to carry their gold.
      - A barrow hound of wicker and bone [threat 3] runs down whoever last touched grave gold.
      - A grave coin rolls up and climbs into somebody’s boot. Its owner, a dead robber [threat 2], follows.
      errands:
      - goal: the king’s wooden servant
        lead: Clay footprints go in, beside the marks of something dragged.
        text: A life-size wooden servant, stolen from the barrow, stands <spot>. The collar opens for it, and the Warden accepts it. It takes two to carry, and a barrow hound [threat 3] sleeps at its feet.
      - goal: the gang’s buried share
        lead: A robber’s chalk mark beside it means “savings”.
        text: Six grave buckles [worth 2] are hidden <nook>, under a spring blade [harm 2 dodge]. They are the king’s own, and the Warden spends three turns over each without the clock advancing.
      ends:
      - If Ansa leaves without the collar, she is free. She knows where two more kings are buried, and will never say.
      - If any grave gold leaves with the party, the Warden follows it, ten miles a night, for ever.
