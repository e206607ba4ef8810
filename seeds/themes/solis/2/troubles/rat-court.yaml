troubles:
  rat-court:
    signs:
    - A sprung trap stands <spot>, draped in black, with a tiny guard of honour.
    - Ball gowns cut from one silk handkerchief are stored <nook>.
    - Two rats duel <spot> with darning needles, and ask you to see fair play.
    - A proclamation has been nibbled into a cheese rind and posted <spot>.
    - The royal treasury is kept <nook>, and is mostly teeth.
    - A cat sits <spot> wearing seven bells, a broken animal.
    - Poison has been repacked <nook>, and addressed to the sender.
    - A dancing slipper waits <spot>, gilded, with six mice in harness.
    - Rats have left a dictionary <nook>, eaten as far as R.
    - An inch-wide red carpet is laid <spot>. Stepping on it is war.
    - Hidden <nook> is a census of local humans, headed Infestation.
    - A statue of <worker> stands <spot>, carved in soap, titled The Provider.
    - Tribute is stacked <nook>, chiefly candle ends and <food>.
    - A terrier’s skull is mounted <spot>, above a long list of the fallen.
    - Pink infants sleep <nook>. Their nurse whispers that they are all dukes.
    - Small voices stop talking <spot>. One of them says, unconvincingly, “Squeak.”
    spread:
    - Rats out of favour at court used to retire here with their savings, and have gnawed rude remarks about <foe> into everything.
    - A tiny paved highway runs to this place from <want>, and the traffic has been carrying jewellery.
    - The rats kept their archives here, until somebody ate the file on <foe> and the rest was moved in a hurry.
    - Ever since the trouble with <foe>, the rats have been moving their treasures into this place, and bribing any cat that notices.
    - The rats spend their summers in a corner of this place, but left in haste when word came of <want>, with the spoons uncounted.
    - Rat spies used to report here on <foe>, and were paid in whatever glittered. Some of it proved too heavy to take home.
    wandering:
    - A rat herald demands your name, titles and the contents of your pockets.
    - Eight rats bear an egg on a litter, and shout at you to kneel.
    - A mouse in a false tail is trying to pass at court.
    - An elderly rat, aged three, tells you how different everything used to be.
    plots:
    - titles: [The Knotted Crown, A Government of Tails, Heads of State]
      shape: stop-the-foe
      avoid: [desert, glacier, hulk]
      opening: The Rat King has come here, thirty-one rats knotted together in one robe. By a single vote it has resolved to devour the nearest town tonight, and its army is mustering. Lady Wainscot, once the thirty-second, gnawed herself free to give warning.
      hook: You wake at the inn with a note pinned to your pillow, in very small writing. “The rats eat this town at midnight, guests included. The roads are watched. The vote was close. Come and lobby. Wainscot.”
      rule: Show a rare delicacy and shout “Division!”, and the rats present stop to vote. They always vote to eat it, and to grant one request.
      rulings:
      - They will let you pass, tell a secret or fetch something. They will not fight or desert.
      - Each delicacy works once. Rations only provoke an attack.
      - The King and the Whip take no requests.
      tick: if the party attacks the army
      solution:
      - Lady Wainscot, at <at door>, explains that one more vote would stop the war.
      - The party gets the cheese from the Whip at <at far>, or Brother Crumb from <at side>.
      - They pass the army, and brave the King at <at deep>.
      pieces:
        foe:
          who: the Rat King
          at: deep
          look: A child-high heap in an ermine robe, whispering in many voices.
          text: It sways <spot>, debating sauces.
          wants: the town, by sixteen to fifteen
          manner: Attacks on sight. Feeding its sleeve the cheese, or knotting Crumb in, takes two rounds within its reach. The war is then off, and it stops.
          threat: {rank: 4}
          special: Bites everyone in reach. Its crown [worth 3] is a bishop’s ring.
        want:
          who: Lady Wainscot
          at: door
          look: An elegant rat with a bandaged stump of tail.
          text: She hides <nook>, and hisses for attention.
          wants: the war called off
          manner: Explains votes, and rides in a pocket. She knows that the rat in the King’s left sleeve would sell its vote for the Whip’s cheese.
        army:
          who: the Standing Army
          at: hub
          look: Three brown carpets of rats, drilling in bibs.
          text: They wheel and halt <spot>, and they are starving.
          wants: something to eat, now
          manner: Attack anyone who has no pass from the Whip, each time they meet.
          threat: {rank: 3, number: 3}
          special: Each is a swarm. Blades do half damage to it, and fire double.
        whip:
          who: the Chief Whip
          at: far
          look: A one-eyed polecat in a sash, carrying an actual whip.
          text: He lounges <spot>, signing passes.
          wants: Lady Wainscot’s head
          manner: Trades a pass for news of her. If she is with the party, he smells her and attacks. He wears the key of the cheese tin.
          threat: {rank: 3, armour: 1}
          special: Leaps for the throat of whoever holds food.
      uses:
      - A honeyed ham, a rare delicacy, baits a man-sized spring trap <spot> [harm 2 dodge].
      - A marzipan cake lies <nook>. It is a delicacy, but poisoned, and the survivors come for revenge.
      - A pedlar is tied up <spot>, as the army’s first course. If freed, he gives you his candied figs, a delicacy.
      levers:
      - at: far
        text: A blue cheese of legendary age is locked in a tin <nook>. The rat in the King’s left sleeve would change sides for it.
        snag: The Whip wears the key. Once the tin is open, the smell brings the whole army.
        rumour: The Whip keeps something at <where> for bringing round backbenchers.
      - at: side
        text: Brother Crumb, a pacifist rat, preaches <spot>. Knot his tail into the King, and his vote cancels the war.
        snag: He will not go with anyone who has killed a rat today, and preaches aloud at every swarm on the way.
        rumour: There is a rat at <where> whom even other rats cross over to avoid.
      secrets:
      - at: hub
        text: Six hundred tiny wreaths are stacked <nook>. The town struck first, and has ordered enough poison to kill the rest on Monday.
        out: Once stopped or beaten, the King has its orphans brought in. The town means to poison every rat on Monday, it says. What would the party do?
        end: Unless the party also stops the town’s poisoners, every rat here is dead by Tuesday, Lady Wainscot included.
        rumour: No rat will speak above a whisper near <where>.
      steps:
      - text: The Whip picks up Lady Wainscot’s scent, and lies in wait for her.
        move: {whip: near}
      - text: The army marches to hold the way out, eating everything on its route that has no pass.
        move: {army: door}
      - text: The King comes forward to lead its troops, and cancels all passes.
        move: {foe: hub}
      - text: The army marches with the King at its head. By morning the town is empty.
        move: {army: gone, foe: gone}
      gate:
        text: A customs post of two hundred rats [threat 2] demands one finger from each traveller.
        ways: Win a vote to waive the duty, show the Whip’s pass, or pay in sausages and bluff.
      wandering:
      - A foraging swarm [threat 2] pours over the party’s packs, and takes all food unless outvoted.
      - Four weasel bailiffs [threat 1] serve a summons from the Whip, and bite whoever will not come.
      - The King’s war cat [threat 3], ridden by a colonel, charges. Only the colonel can vote.
      errands:
      - goal: the Opposition
        lead: A tiny sign points in, reading OPPOSITION, and has been much defaced.
        text: Nine exiled rats sit <spot>, besieged by an owl [threat 3]. If rescued, they know the standing orders by heart, and can hold up the war for one whole step of the clock.
      - goal: the royal granary
        lead: Rat porters go in laden, and come out empty.
        text: The war rations are heaped <spot>, under a guard swarm [threat 3]. There is enough to win every vote tonight, except the King’s. If it burns, the army marches a step sooner.
      ends:
      - If the vote is overturned, the rats disperse with great dignity, and no rat ever robs the party again.
      - If the King is killed, Lady Wainscot starts tying a new one. She owes the party, and resents it.
    - titles: [The Other Tune, Paying the Piper, The Rats Call the Tune]
      avoid: [desert, glacier, hulk, library]
      opening: A town never paid its piper, so the rats have hired him. He is rehearsing here a tune that will dance the townsfolk to their deaths.
      clock:
      - A pipe tries a few notes, and your left foot answers.
      - Townsfolk caper past in their nightclothes, weeping with fright.
      - The tune is perfect. The whole town dances away.
      want:
        who: Liesl
        text: Liesl, a deaf townswoman, sits <spot>, immune to the tune. She will teach you to hear with your hands if <foe> spares her family.
      foe:
        who: the Piper
        text: The Piper stands <spot>, rats on both shoulders. His tune dances you lame. He must stop if paid, or if he cannot pucker.
      levers:
      - text: The mayor has hidden the piper’s unpaid fee <nook>, a thousand guilders. Hand <foe> every coin, and he must work for the town again.
        rumour: The mayor says the town is penniless, and takes a daily stroll to <where>.
      - text: A rat loyal to the town has stowed a lemon <nook>. Suck it where <foe> can see, and he cannot blow a note.
        rumour: A traitor rolled something yellow to <where>, at great personal risk.
      secrets:
      - text: One old rat, whose thousand kin <foe> drowned, sits <spot>. The Piper plays to atone, and will drown himself if stopped.
        rumour: The piper kneels at <where> every day, to someone four inches tall.
      - text: A runaway servant hides <spot>. <foe> shelters a hundred like her, whom the town starved and beat. They beg you to let him play.
        rumour: Young people at <where> speak of the piper as the only one who was kind.
      wandering: A ratcatcher jigs by on ruined feet, used by <foe> for tuning.
      beyond: The town council hid here from <foe>, and argued all night beside the very thing that would stop him.
    - titles: [Until the Rats Leave, A Sound Risk, Nobody Abandons Anything]
      scale: place
      avoid: [catacombs, glacier, hulk, sea-caves]
      opening: Disaster never strikes until the rats have left. So Underwriter Sabatini, who insured this place, has caged their queen here. The overdue earthquake is growing by the hour.
      clock:
      - Everything creaks. Rats sit on their luggage, staring at you.
      - Small tremors leak through. Straps snap, and lamps topple.
      - The queen dies caged, and the earthquake flattens the district.
      want:
        who: Chamberlain Nib
        text: Chamberlain Nib, a rat, wrings his tail <spot>. Free the queen from <foe> while the disaster is survivable, and he’ll foretell your next three.
      foe:
        who: Underwriter Sabatini
        text: Underwriter Sabatini sits <spot>, with the caged queen and a pistol for visitors. She would open the cage if she were no longer liable.
      levers:
      - text: An insurance policy has been left <nook>. Show <foe> the clause that voids it where vermin live. Owing nothing, she frees the queen.
        rumour: There is some very small print at <where>, and rats have been underlining it.
      - text: A rival insurer loiters <spot>, greedy and new to the district. Talk him into buying the risk, and <foe> unlocks the cage, laughing.
        rumour: A young man at <where> has heard that this place never makes a claim.
      secrets:
      - text: Bedridden pensioners lie <spot>, brought by their families because disaster never strikes here. Moving them all will take two turns.
        rumour: People have been carrying their grandparents to <where>, for the luck.
      - text: A rat coachman packs <spot>. He lets slip that disaster follows wherever the court goes next, and <want> has chosen your home town.
        rumour: The rats have been practising an accent at <where>, and it sounds like yours.
      wandering: A boy paid by <foe> carries escaping rats back in, apologising to each.
      beyond: Insurers meet here to trade risks, and a search might turn up a way out for <foe> that would cost her nothing.
