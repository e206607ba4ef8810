frames:
  sunken-temple:
    homes:
    - titles: [The River’s Bride, Low Water, What the Lake Kept]
      trouble: old-gods
      centrepiece: River’s Brides
      shape: heist
      opening: The river god of this temple was given a bride each year, until the valley was flooded. Now the water is low, his doors are open, and he has called a girl to him. She is being dressed. It has started to rain in the hills, and the lake is coming back.
      hook: A girl walked out across the mud last night, in her sleep, and into the temple that the drought has uncovered. Her sister followed, and came back with a broken arm. She offers her dowry. There is thunder in the hills.
      rule: The temple’s servants attack anyone whose back is turned to the god, and bow to anyone who faces him.
      rulings:
      - Anyone going deeper faces him. Anyone leaving must withdraw as a worshipper does, slowly, bowed towards him.
      - Whoever runs or fights has turned away.
      - No reverence appeases the god himself.
      tick: when something is taken from an altar
      solution:
      - The party goes in as worshippers, past the servants, and sees Linnet at <at deep>.
      - They withdraw, to fetch the wooden bride or turn the sluice.
      - They steal her from her seat, then answer the older brides.
      showdown:
        begins: When the party comes for Linnet, the servants gather and begin the wedding hymn. The god shuts his eyes.
        each-round: Two servants attack anyone who has turned away or made a noise. Once he misses Linnet, the god pursues, and bites the hindmost.
        won: Carry her out at <at door>. He misses her after one round, unless something of her size is left in her seat.
        lost: The god swallows whoever carried her, and takes Linnet under the water. The servants bar the doors.
        after: The three older brides [threat 2] have followed to <at door>, and ask why nobody came for them. They drag people under [harm 2 endure], until each is broken, or is carried across the mud to the shore.
      pieces:
        god:
          who: the river god
          at: deep
          look: A black fish as long as a boat, with a man’s eyes.
          text: He lies in shallow water, curled round the girl’s seat.
          wants: his due
          manner: Goes only where it is wet. Except during a hymn, he lets nobody near Linnet.
          threat: {rank: 5}
          special: He swallows a person whole [harm 3 dodge].
        girl:
          who: Linnet
          at: deep
          look: A girl in a dress of fish scales, with her eyes open.
          text: She sits among the brides of other years.
          wants: to answer his call
          manner: Is in a trance that only daylight breaks. Unless she is held, his call draws her to him.
        serve:
          who: the servants
          at: hub
          look: Six drowned priests, their faces sealed under black shells.
          text: They kneel <spot>, in the silt.
          wants: the rite performed
          manner: Force each newcomer to kneel towards the god, and attack any who turn away. They never warn him of anything.
          threat: {rank: 2, number: 6, armour: 2}
          special: Their shells cut anyone who grapples them [harm 1 dodge].
      uses:
      - Three silver bowls [worth 2] lie <spot>, in the silt.
      - A priest’s conch lies <nook>. At its note the servants kneel for a round, and the shell splits.
      - A high priest’s mask lies <spot>, in a basin of eels [harm 2 endure]. The servants never attack its wearer.
      levers:
      - at: side
        text: A wooden bride stands <spot>, made in a year when no girl could be spared. By touch, he cannot tell her from Linnet.
        snag: She is waterlogged, and takes two to carry.
        rumour: The priests carved a false bride, and hid her at <where>.
      - at: far
        text: A sluice wheel stands <spot>. Turning it strands the god, so that he cannot give chase.
        snag: It needs three people, who must turn their backs. Three servants come to attack them.
        rumour: The old drains are worked from <where>.
      secrets:
      - at: side
        text: A flood record is cut <spot>. In each year without a bride, the river took a village. Only the dam has held him since.
        out: The god calls that he will break the dam unless he has a wife. It is true. Linnet wakes, and offers to go back. Let her, or take her home.
        when: after
        end: If the god has no wife, the dam goes within three years, and the town below must be moved.
        rumour: The priests kept a count of the floods, at <where>.
      steps:
      - text: The water is ankle deep. The servants go to shut the doors.
        move: {serve: door}
      - text: It is knee deep. The god swims to <at hub>, and Linnet wades after him.
        move: {god: hub, girl: hub}
      - text: It is chest deep, and the current drags at everyone [harm 1 endure]. The god returns for the wedding.
        move: {god: deep, girl: deep, serve: deep}
      - text: The lake closes over the roof.
        move: {girl: gone}
      gate:
        text: A bronze door here opens to those going in, and swings blades at those coming out [harm 2 dodge].
        ways: Wedge it open, leave an offering, or lift it off its pins.
      wandering:
      - A drowned handmaid [threat 2] winds a wet veil over someone’s mouth.
      - A wall of mud slumps across the path [harm 2 dodge].
      - Two wounded looters [threat 2] fight anyone who stands between them and daylight.
      errands:
      - goal: a willing bride
        lead: A woman’s shoes stand side by side at the way in.
        text: An old priestess of the river sits <spot>, guarded by a great eel [threat 2]. She would be his wife in Linnet’s place, and must be carried.
      - goal: the saint’s hook
        lead: An iron chain leads in.
        text: A great barbed hook lies <spot>, under fallen masonry [harm 2 dodge]. Baited with gold, it holds the god fast until the lake returns.
      ends:
      - If Linnet comes home, her sister pays the dowry [worth 3]. Linnet can never be kept from water.
      - If not, her comb is found in a net, in spring.
