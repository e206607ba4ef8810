frames:
  lead-mine:
    homes:
    - titles: [Three Knocks, The Knockers’ Share, Thirteen Went Down]
      trouble: old-gods
      shape: escort
      opening: The knockers have always warned this mine of falls, in return for a tenth of the ore. The new agent stopped paying. They let the roof come down on the night shift, and five men are alive behind it. Now they are bringing down the rest.
      hook: The women at the pithead have stopped crying, and are listening to the ground. There are men alive down there, knocking. Something else is knocking too. No miner will go below, and the wives have put their rings in a hat.
      rule: Three knocks sound wherever the roof is about to fall [harm 2 dodge], one round before it does. Anyone can knock three times, and bring it down there.
      rulings:
      - A gift of food or silver, left on the ground, keeps that location safe until the next step.
      - A fall blocks nothing for long.
      tick: whenever the party brings down a roof
      solution:
      - The party goes down, paying its way, and digs through to the men at <at deep>.
      - They carry the injured back, with the knockers ahead and the agent’s guards behind.
      - They settle the debt at the foot of the shaft.
      showdown:
        begins: One path from the way out, knocking starts on every side. The knockers stand in the road, holding out a dish. The agent’s men come up behind.
        each-round: The roof falls on the hindmost. The agent’s men attack anyone who has silver. Carrying the injured clear takes three rounds.
        won: Get them all clear, or fill the dish with the agent’s silver, or give up the agent himself.
        lost: The way out is buried. The knockers open another, for the price of one person left behind.
      pieces:
        men:
          who: the night shift
          at: deep
          look: Five grey men, sharing one candle. Two cannot stand.
          text: They lie <spot>, behind fallen rock.
          wants: air and daylight
          manner: Know the knocks, and every path. Old Pask will not leave without his dead son’s body.
          threat: {rank: 1, number: 5}
        knock:
          who: the knockers
          at: far
          look: Six knee-high shapes with old men’s faces, the colour of ore.
          text: They are sawing a prop <spot>.
          wants: their tenth
          manner: Walk through rock. They keep any bargain exactly, and attack whoever whistles or makes the sign of the cross.
          threat: {rank: 3, number: 6, armour: 2}
          special: Their picks go through iron.
        agent:
          who: Agent Crewe’s men
          at: near
          look: A man in a clean coat, and three with pistols.
          text: They load a tub <spot>.
          wants: the silver out first
          manner: Have written off the night shift. They shoot anyone who gives silver away. Crewe does not believe in knockers.
          threat: {rank: 2, number: 4, armour: 1}
      uses:
      - A miner’s dinner lies <nook>, enough for three gifts.
      - A rich pocket of silver [worth 3] shows <spot>, under a roof that is already cracked [harm 3 dodge].
      - A pit pony [threat 2] stands <spot>, mad with fear. Calmed, it carries two, and flinches before any knock.
      levers:
      - at: side
        text: The unpaid tenth [worth 4] is locked in a chest <spot>. Given to the knockers, it ends everything.
        snag: It takes two to carry, who cannot then carry the injured. Crewe has set a spring gun on it [harm 2 dodge].
        rumour: The agent has been putting something by, at <where>.
      - at: hub
        text: A dozen rowan props lie <spot>. The knockers cannot touch them, and a roof that they hold will stand.
        snag: Setting them takes a turn, and the knockers take it as war.
        rumour: The old men always used one kind of timber, stacked at <where>.
      secrets:
      - at: side
        text: The first miners’ bargain is cut <spot>. The tenth was of men, and was changed to ore only by the knockers’ kindness.
        out: The knockers say that silver will no longer do, after today. They want the old tenth, or the mine shut for ever. The miners would rather draw lots than starve.
        end: If the mine shuts, the town empties. If not, one man in ten does not come up.
        rumour: The oldest writing in the mine is at <where>.
      steps:
      - text: The knockers go to the middle of the mine, and the roof follows the party [harm 2 dodge].
        move: {knock: hub}
      - text: Crewe’s men go for the chest, and shoot at any light.
        move: {agent: side}
      - text: The pumps stop, and water rises. The knockers gather at the way out.
        move: {knock: door}
      - text: The hill settles by six feet. The knocking goes on for two days.
        move: {men: gone, agent: gone}
      gate:
        text: A fall has closed this way, and is still trickling [harm 1 dodge].
        ways: Dig and prop it, leave a gift for the knockers, or knock and let it drop through.
      wandering:
      - A knocker [threat 3] holds out its hand, and waits.
      - A dead miner walks by with his candle lit, towards the next fall.
      - Bad air rolls along the floor, and the lights sink [harm 2 endure].
      errands:
      - goal: the old adit
        lead: Fresh air blows from the way in.
        text: A drain runs out to daylight <spot>, neck deep and bitterly cold [harm 2 endure]. The injured could be floated along it.
      - goal: a knocker’s child
        lead: A very small tapping comes from within.
        text: A young knocker is shut in an iron cage <spot>, with Crewe’s dog [threat 3] on guard. Freed, it is worth the whole debt.
      ends:
      - For the men who come up, the wives give their rings [worth 2], and will not take them back.
      - If Crewe lives, he reports that the men were drunk.
