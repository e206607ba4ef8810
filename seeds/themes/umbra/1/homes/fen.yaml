frames:
  fen:
    homes:
    - titles: [The Bog Gives Back, Threefold Death, Peat]
      trouble: old-gods
      shape: stop-the-foe
      opening: For a thousand years this fen was fed with strangled men, and kept them whole. The new drains are drying it, and it has sent them up to stop the work. Their priest means to give the whole dyke gang to the water tonight, and then break the sea bank.
      hook: The drainers’ camp is empty, and their supper is still warm. A cook’s boy, who hid, saw brown men come out of the ground, with cords round their necks. The engineer offers a year’s pay. Her husband was with the gang.
      rule: The bog men are strong while they are wet, and rise anywhere from soft ground. On stone, planks or by a fire, they stiffen in two rounds.
      rulings:
      - A stiff one can be snapped like a stick.
      - Cutting the cord at one’s neck frees him, and he lies down.
      tick: whenever one of the party goes into the water
      solution:
      - The party crosses the fen from one hard place to the next, with brown hands rising behind.
      - They catch and question a bog man, and gather planks and fire.
      - They break the sacrifice at <at deep>.
      showdown:
        begins: The priest stands waist deep, with the gang kneeling in a row. He tightens the first cord.
        each-round: He strangles one man, unless he is hindered. Two bog men rise under someone, and pull them down [harm 2 endure].
        won: Drag the priest onto something dry, and hold him for two rounds. Or cut his own cord, which takes a hit from behind.
        lost: He sinks, with the men who are left, and comes up at the sea bank, by <at door>. They have until the next step.
      pieces:
        priest:
          who: the fen priest
          at: deep
          look: A flattened, leather man with red hair, and a gold collar over his cord.
          text: He plaits nooses <spot>.
          wants: the water back
          manner: Speaks through a prisoner’s mouth. He would settle for the drains being filled, and one life.
          threat: {rank: 4}
          special: His cord leaps to a throat [harm 2 dodge].
        bog:
          who: the bog men
          at: hub
          look: Six brown, folded shapes, with every eyelash perfect.
          text: They lie <spot>, just under the surface.
          wants: to be let go
          manner: Obey the cord. One that is dried and spoken to tells where the gang is, and how the priest can be freed.
          threat: {rank: 2, number: 6}
        gang:
          who: the dyke gang
          at: deep
          look: Eight labourers, sunk to the chest, with cords on.
          text: They are ranged before him.
          wants: to live
          manner: Cannot move until they are pulled out, which takes a round each. Then they fight with spades.
          threat: {rank: 1, number: 8}
      uses:
      - Six long planks are stacked <spot>, with a barrow.
      - A stack of dry turf stands <spot>, with a fire pot.
      - A bronze cauldron [worth 3] shows <spot>, in the softest ground [harm 2 endure].
      levers:
      - at: side
        text: A wind pump stands <spot>, with its sails chained. Running, it would dry the priest’s pool by the next step.
        snag: Three bog men [threat 2] are wound into the gears. Someone must stay and defend it.
        rumour: The great pump at <where> has stopped.
      - at: far
        text: A flint knife lies <nook>, in a bundle of hazel rods. It cuts any cord here at a touch.
        snag: A bog woman [threat 3] is holding it. She gives it up only if hers is cut first, by hand.
        rumour: The turf cutters turned up a knife at <where>, and put it back.
      secrets:
      - at: near
        text: The engineer’s plan lies <nook>. The drains will turn out three hundred fen people, who have had no notice. They woke the priest.
        out: With the priest down, fen people come from the reeds, and ask the party to break the pump. It is their living. The engineer says that dry land means no more ague.
        end: If the fen is drained, its people go to the towns. If not, the engineer is ruined, and cannot pay.
        rumour: Somebody has been leaving offerings at <where>, lately.
      steps:
      - text: The bog men come up under the party, wherever the ground is soft.
        move: {bog: near}
      - text: Rain sets in. Fires go out, and the bog men go to wreck the pump.
        move: {bog: side}
      - text: The priest begins. The bog men return to hold the heads under.
        move: {bog: deep}
      - text: The eighth man sinks. The sea bank opens, over four parishes.
        move: {gang: gone}
      gate:
        text: The causeway has been pulled under here, for thirty feet [harm 2 endure].
        ways: Lay planks, lay bundles of reed, or pole across.
      wandering:
      - A light bobs ahead, and leads towards deep water [harm 2 endure].
      - Two fen men [threat 2] on stilts warn the party off, with eel spears.
      - A bog man’s arm [threat 1] comes up through the path.
      errands:
      - goal: the priest’s wife
        lead: A line of hazel stakes leads in.
        text: A woman lies pinned <spot>, and fights [threat 3] until her stakes are drawn. Then she goes to the priest, and holds his arms.
      - goal: a punt
        lead: A mooring post stands here.
        text: A broad punt lies <spot>, under a wasps’ nest [harm 1 endure]. It counts as dry ground, and holds four.
      ends:
      - If the gang is saved, the engineer pays [worth 3]. The priest’s collar [worth 3] always feels damp.
      - If the bank breaks, the fen is twice the size, and keeps all who drowned.
