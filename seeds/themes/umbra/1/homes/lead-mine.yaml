frames:
  lead-mine:
    homes:
    - titles: [Three Knocks, The Knockers’ Share, Thirteen Went Down]
      trouble: old-gods
      shape: escort
      opening: The knockers have always warned this mine of falls, in return for a tenth of the ore. The new agent stopped paying. They let the roof come down on the night shift, and five men are alive behind it. Now they are bringing down the rest.
      hook: The women at the pithead have stopped crying, and are listening to the ground. There are men alive down there, knocking. Something else is knocking too. No miner will go below, and the wives offer you their wedding rings.
      rule: Wherever three knocks sound, the roof falls a round later [harm 2 dodge]. The knockers do it, and so can anyone.
      rulings:
      - Whoever runs from that location is safe. Nobody can run while carrying a man.
      - Food or silver, thrown down, stops one fall. Neither works twice.
      - These falls are of loose stone, and can be climbed over.
      tick: when the party brings down a roof
      solution:
      - The party passes Crewe, at <at near>, and hears the men knocking at <at deep>.
      - They pay the knockers, prop the way out, and dig through.
      - They carry the injured out as the mine falls, then go back for Pask.
      showdown:
        begins: When the night shift leaves <at deep>, knocking starts on every side. Two of the men must be carried.
        each-round: Unless paid, two knockers attack the bearers. The way out brings, in order, a flood [harm 2 endure], a roof fall, and Crewe’s guards, who want no witnesses.
        won: Bring the injured to daylight, at <at door>. The knockers will not follow.
        lost: Both injured men are buried. The rest are shut in at <at hub>, with one candle.
        after: Old Pask has gone back to <at deep>, where his son lies. He is knocking, to bring the roof down on them both. He fights until he is overpowered, or somebody takes up the body.
      pieces:
        men:
          who: the night shift
          at: deep
          look: Five grey men, sharing one candle. Two cannot stand.
          text: They lie behind fallen rock, which takes a turn to dig through.
          wants: air and daylight
          manner: Know the knocks, and where the chest and props are. Old Pask has to be pulled away from his dead son.
          threat: {rank: 1, number: 5}
        knock:
          who: the knockers
          at: far
          look: Six stunted shapes, grey as ore, with the faces of old men.
          text: They are sawing a prop <spot>.
          wants: their tenth
          manner: Walk through rock. When they meet the party they demand the chest, and then knock three times.
          threat: {rank: 3, number: 6, armour: 2}
          special: Their picks go through iron.
        agent:
          who: Agent Crewe
          at: near
          look: A man in a clean coat, and three with pistols.
          text: He loads a tub <spot>, with three guards [threat 2].
          wants: the silver out first
          manner: Has left the night shift to die, and denies that the knockers exist. His guards shoot anyone who speaks of the chest.
          threat: {rank: 3, armour: 1}
      uses:
      - A dead miner’s bread lies <nook>, still wrapped.
      - A rich pocket of silver [worth 3] shows <spot>, under a roof that is already cracked [harm 3 dodge].
      - A pit pony [threat 2] stands <spot>, mad with fear. Calmed, it carries two, and flinches before any knock.
      levers:
      - at: side
        text: The unpaid tenth [worth 4] is locked in a chest <spot>. Tipped down the shaft beside it, it stops the knockers attacking.
        snag: One person cannot lift it. Crewe has set a spring gun on it [harm 2 dodge].
        rumour: The agent had a heavy chest carried to <where>.
      - at: far
        text: Rowan props lie <spot>. Set up beforehand along the way out, they keep its roof from falling.
        snag: Two knockers attack whoever lifts one, until food or silver is thrown.
        rumour: The old men always used one kind of timber, stacked at <where>.
      secrets:
      - at: side
        text: The first miners’ bargain is cut <spot>. The tenth was of men, and was changed to ore only by the knockers’ kindness.
        out: The knockers say that from today they want the old tenth, which was of men. The miners would sooner draw lots than starve. Agree to it, or shut the mine.
        when: after
        end: If the mine shuts, the town empties. If not, one man in ten does not come up.
        rumour: The oldest writing in the mine is at <where>.
      steps:
      - text: The knockers go to <at hub>. Three knocks sound over the party, wherever it is.
        move: {knock: hub}
      - text: Crewe goes for the chest, and his guards shoot at any light.
        move: {agent: side}
      - text: The pumps stop, and water rises. The knockers gather at the way out.
        move: {knock: door}
      - text: The hill settles by six feet. The knocking goes on for two days.
        move: {men: gone, agent: gone}
      gate:
        text: An old collapse has closed this way, and is still trickling [harm 1 dodge].
        ways: Dig and prop it, or leave silver for the knockers to clear it.
      wandering:
      - A knocker [threat 3 armour 2] demands silver, and attacks if it is refused.
      - A dead miner walks by with his candle lit, towards the next fall.
      - Bad air rolls along the floor, and the lights sink [harm 2 endure].
      errands:
      - goal: the old adit
        lead: Fresh air blows from the way in.
        text: A drain runs from here to the way out, neck deep and bitterly cold [harm 2 endure]. The injured could be floated along it.
      - goal: a knocker’s child
        lead: A very small tapping comes from within.
        text: A young knocker is caged <spot>, with Crewe’s dog [threat 3] on guard. Once it is freed, the knockers attack nobody but Crewe.
      ends:
      - For the men who come up, the wives give their rings [worth 2], and will not take them back.
      - If Crewe lives, the dead are blamed, and their widows get nothing.
