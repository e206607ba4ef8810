frames:
  fen:
    homes:
    - titles: [The Bog Gives Back, Threefold Death, Peat]
      trouble: old-gods
      shape: stop-the-foe
      opening: For a thousand years this fen was fed with strangled men, and kept them whole. The new drains are drying it, and it has sent them up to stop the work. Their priest means to give the whole dyke gang to the water tonight, and then break the sea bank.
      hook: The drainers’ camp is empty. A cook’s boy, who hid, saw dead men come out of the peat, with cords round their necks. The engineer offers a year’s pay. Her husband was with the gang.
      rule: The bog men and their priest cannot be hurt while they stand in the wet. Dragged onto stone, planks or a fire, they dry rigid, and one blow breaks them.
      rulings:
      - Dragging one out takes two people and a round.
      - A dried one can still whisper.
      - Dry footing does not put anyone beyond their reach.
      - The prisoners’ cords cannot be cut, and rot when the priest is broken.
      tick: when a prisoner is pulled out
      solution:
      - The party crosses from one hard place to the next, and questions a bog man at <at hub>.
      - They start the pump, and win over the bog woman.
      - They fight the priest at <at deep>, then save the sea bank.
      showdown:
        begins: When anyone enters the pool at <at deep>, the priest wades to its middle, and calls the bog men.
        each-round: He throws a cord at one person’s throat. Two bog men pull another under [harm 2 endure].
        won: Get him onto anything dry, and break him. Unless the pump is running, that means dragging him through water that is over the head [harm 2 endure].
        lost: He drowns the engineer’s husband. The other seven sink to the chin, and the party is cast up at <at hub>.
        after: The sea bank by <at door> is weeping. Three more bog men [threat 2] are digging inside it, and know nothing of the priest’s fall. They must be hauled out, and the hole stopped with turf against the tide [harm 2 endure].
      pieces:
        priest:
          who: the fen priest
          at: deep
          look: A man tanned black by the peat, with a gold collar over his cord.
          text: He stands here in a deep pool, plaiting nooses.
          wants: the water back
          manner: Speaks through a prisoner’s mouth, and takes no offer. He must be dragged from his pool, where planks sink and fire drowns.
          threat: {rank: 4}
          special: His cord leaps to a throat [harm 2 dodge].
        bog:
          who: the bog men
          at: hub
          look: Six brown, folded shapes, with every eyelash perfect.
          text: They lie <spot>, just under the surface.
          wants: to be let go
          manner: Seize whoever passes. One that is dried and questioned tells of the pump, and how to win the bog woman.
          threat: {rank: 2, number: 6}
        gang:
          who: the dyke gang
          at: deep
          look: Eight labourers, sunk to the chest, with cords on.
          text: They are ranged before him.
          wants: to live
          manner: Are tied to the priest’s wrist, and choke if they are pulled away.
          threat: {rank: 0, number: 8}
      uses:
      - Six planks are stacked <spot>.
      - A stack of dry turf stands <spot>, with a fire pot.
      - A bronze cauldron [worth 3] shows <spot>, in the softest ground [harm 2 endure].
      levers:
      - at: side
        text: A wind pump stands here, with its sails chained. Running, it bares a dry stone floor beside the priest.
        snag: Three more bog men [threat 2] hold the gears, and must be dragged out.
        rumour: The great pump at <where> has stopped.
      - at: far
        text: A bog woman lies <spot>, among hazel rods. Won over, she sings the bog men to sleep, and the priest fights alone.
        snag: She fights [threat 3] until somebody bares their own throat to her.
        rumour: The turf cutters uncovered a woman at <where>, and fled.
      secrets:
      - at: near
        text: The engineer’s plan lies <nook>. The drains will turn out three hundred fen people, who have had no notice. They woke the priest.
        out: Fen people come from the reeds. They woke the priest, because the drains will starve them. The engineer says that dry land ends the ague. Break her pump, or leave it.
        when: after
        end: If the fen is drained, its people go to the towns. If not, the engineer is ruined, and cannot pay.
        rumour: Somebody has been leaving offerings at <where>, lately.
      steps:
      - text: The bog men sink, and rise at <at near> under whoever passes.
        move: {bog: near}
      - text: Rain puts out every fire. The bog men go to guard the pump.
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
      - Two fen men [threat 2] bar the way with eel spears.
      - A hand comes up through the path, and pulls [harm 1 dodge].
      errands:
      - goal: the priest’s wife
        lead: A line of hazel stakes leads in.
        text: A woman lies staked <spot>, and fights [threat 3] until the stakes are drawn. Then she goes to the priest, and holds his arms.
      - goal: a punt
        lead: A mooring post stands here.
        text: A broad punt is moored here, beyond sucking mud [harm 1 endure]. It counts as dry ground, even in the priest’s pool.
      ends:
      - If the gang is saved, the engineer pays [worth 3]. The party may keep the priest’s collar [worth 3].
      - If the bank breaks, the fen is twice the size, and keeps all who drowned.
