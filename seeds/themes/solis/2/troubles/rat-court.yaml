troubles:
  rat-court:
    about: The rats have a government.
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
      - Lady Wainscot, at <at door>, explains that the war hangs on one vote.
      - The party lobbies its way through the army with delicacies, and secures a bribe or a new member.
      - They force a division, inside biting distance of the King.
      showdown:
        begins: When the party comes before the King, it moves that they be eaten. One swarm of the army comes to second this.
        each-round: The King bites everyone in reach. The swarm goes for whoever holds the cheese or Crumb, unless it is stopped by a vote.
        won: Spend two rounds within reach, feeding the left sleeve or tying in Crumb. Then somebody must call for a recount.
        lost: The King tables the motion, and confiscates the cheese or arrests Crumb. The Whip takes charge of the exhibit.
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
      shape: two-factions
      opening: A town never paid its piper, so the rats have hired him. He is rehearsing here a tune that will dance the townsfolk into the river. The mayor has come with the militia, and the unpaid fee, meaning to keep both. Neither side will speak first.
      hook: Your feet have been tapping for a mile. A deaf woman, the only one walking straight, shows you her slate. The Piper is working for the rats now, and tonight he plays for her town. Stop the tune, one way or another, and the town will pay. She underlines “will”.
      rule: Whoever hears any tune played here must dance towards the player [harm 0 resist]. The loudest tune wins.
      rulings:
      - Dancers can fight, badly, and cannot choose where they step. A player needs both hands.
      - The deaf and the ear-stopped are free, and cannot hear each other.
      - A voice is softest, then any small instrument, then the Piper’s pipe, then bagpipes. Save once each round, or dance ten feet.
      tick: whenever anyone but the Piper plays a tune
      solution:
      - The mayor, at <at near>, and the Rat Dowager, at <at far>, each bid for the party. Whoever is refused sends fighters after them.
      - The party dances one side into the traps, or gets the mayor to pay his debt.
      - They meet the Piper at <at deep>, tune against tune.
      showdown:
        begins: When the Piper is met, he steps behind the nearest Danger or hole, thirty feet off, and plays. Whichever side the party has crossed arrives in the third round.
        each-round: Everyone who hears him dances ten feet nearer to it. His rats attack any rival player, and his high note bursts one person’s earplugs.
        won: Keep bagpipes or a lemon going for three rounds, while someone takes his pipe. Or spend three rounds counting the fee into his hat.
        lost: He leaves the party danced lame, and sets out for the town. After a turn’s rest they can catch him at <at door>.
      pieces:
        piper:
          who: the Piper
          at: deep
          look: A long man in red and yellow, with a rat on each shoulder.
          text: He practises <spot>, beside a deep hole.
          wants: to be paid, just once
          manner: Plays intruders towards the hole [harm 2 dodge]. By guild law he works for whoever pays his old bill first, in full.
          threat: {rank: 3}
          special: His high note bursts earplugs.
        mayor:
          who: the mayor’s militia
          at: near
          look: Six pikemen with cheese in their ears, around a fat man.
          text: They argue in signs <spot>.
          wants: the Piper dead, and unpaid
          manner: The mayor promises gold for the Piper’s head, and will not pay. His men attack anyone who moves the fee, unless told that their own wages are in it.
          threat: {rank: 2, number: 6, armour: 1}
        rats:
          who: the Rat Dowager
          at: far
          look: A grey rat in jet beads, borne on a carpet of rats.
          text: She holds court <spot>.
          wants: the town drowned, as her children were
          manner: Offers the town’s lost rings [worth 3] for the mayor, alive. She would spare the rest if he were danced before her.
          threat: {rank: 3}
          special: Her subjects swarm up legs [harm 1 dodge].
      uses:
      - A set of bagpipes lies <spot>. It is louder than the Piper.
      - A musical box lies <nook>. Wound and set down, it draws everyone near for a minute.
      - Rat traps the size of doors are laid <spot> [harm 2 dodge]. They are easy to avoid, unless dancing.
      levers:
      - at: side
        text: The unpaid fee [worth 4] is hidden <nook>, a thousand guilders. Handed over, it puts the Piper at the party’s command.
        snag: It is three coins short, and he counts. It clinks, and the militia come for it.
        rumour: The mayor left something heavy at <where>, and posted no guard, to save money.
      - at: hub
        text: A lemon lies <nook>. While someone sucks it in the Piper’s sight, he cannot blow a note.
        snag: It lasts for one short fight. His rats go straight for it, and he has a sword.
        rumour: A rat who is loyal to the town has left a present at <where>.
      secrets:
      - at: hub
        text: A runaway kitchen boy hides <spot>. The Piper never drowned the town’s children. He keeps a hundred of them safe, from masters who beat them.
        out: When the Piper is beaten or bought, a hundred children come out of hiding and stand round him. The mayor demands them back, for the mills.
        end: If the children go home, the party is paid. If they stay with the Piper, the town dwindles, and blames the party.
        rumour: Small voices have been heard at <where>, laughing.
      steps:
      - text: The militia advance, and are danced back with two men missing.
        move: {mayor: hub}
      - text: The rats pour out to eat the cheese from the militia’s ears, and swarm anyone with earplugs [harm 1 dodge].
        move: {rats: mayor}
      - text: The Piper sets out for the town, playing. Everyone who hears follows him, through every Danger on the way.
        move: {piper: hub}
      - text: The whole town dances into the river.
        move: {piper: gone, mayor: gone, rats: gone}
      gate:
        text: Forty townsfolk are jigging in this way, round a rat with a tin whistle. They trample [harm 2 dodge].
        ways: Play louder and lead them off, snatch the whistle, or dance through in step.
      wandering:
      - A rat fiddler [threat 1] strikes up from the far side of something nasty.
      - A deserter [threat 2], danced lame, shoots at anybody who hums.
      - A dancing bull [threat 3] comes through, in waltz time.
      errands:
      - goal: the guild’s examiner
        lead: A tuning fork is stuck upright by the way in.
        text: The pipers’ examiner sits <spot>, and tests all comers with a reel [harm 2 endure]. Whoever lasts it gets a licence. The Piper must yield the floor to any licensed player.
      - goal: the rats’ lost litter
        lead: Very small wet footprints lead in.
        text: Six young rats who survived the river are caged <spot>, by the mayor’s cat [threat 3]. Given them back, the Dowager cancels the concert.
      ends:
      - If the tune is stopped, Liesl, the deaf woman, pays from her own savings [worth 2]. The town says that it will see about it.
      - If it is played, the rats move into the houses, and keep them rather better.
    - titles: [Until the Rats Leave, A Sound Risk, Nobody Abandons Anything]
      scale: place
      avoid: [catacombs, glacier, hulk, sea-caves]
      shape: place
      opening: Disaster never strikes until the rats have left. Underwriter Sabatini insured this place, so she has caged their queen here. The overdue earthquake has been building for a year, and now strikes any spot that has no rat in it. Pensioners have moved in, because it is so safe.
      hook: The ground here hums like a kettle. A rat in a chamberlain’s chain bows to you. His queen is caged within, he says, and every hour that she stays, the earthquake grows. Free her while it is survivable, and he will warn you of your next three disasters.
      rule: Nothing can collapse within ten feet of a rat. Where the last rat leaves, the ground heaves and things fall, at once [harm 2 dodge].
      rulings:
      - Each location starts with one wild rat, which bolts from any fight, flame or cat.
      - A carried rat protects its carrier. The chamberlain will ride along.
      tick: whenever a location loses its last rat
      solution:
      - The party crosses a shaking place, with a rat in every pocket.
      - They move eight stubborn pensioners from <at far>, and dodge the adjusters’ terrier.
      - They open the queen’s cage, and race the earthquake out.
      showdown:
        begins: The cage opens, and the queen runs for the entrance. Every rat goes with her, the party’s included.
        each-round: The rats cross one path, and the place behind them falls. Anyone carrying a load, or fighting, is left behind unless they save [harm 3 dodge].
        won: Reach <at door> alongside the rats. Cheese holds one rat back for a round. The adjusters try to grab the queen as she passes.
        lost: Those left behind are buried alive. The chamberlain sends diggers, who need until morning, and expect to be paid.
      pieces:
        foe:
          who: Underwriter Sabatini
          at: deep
          look: A dry woman with two pistols, sitting on a gilded birdcage.
          text: She guards the rat queen <spot>.
          wants: never to pay a claim
          manner: Shoots anyone who nears the cage. She opens it gladly once she is not liable. When the queen leaves, every rat follows, and everything falls behind them.
          threat: {rank: 2, armour: 1}
          special: Her pistols fire once each [harm 3 dodge].
        men:
          who: the loss adjusters
          at: hub
          look: Four men in helmets, each with a caged rat on top, and a terrier.
          text: They are propping things up <spot>.
          wants: no trespassers
          manner: Order the party out, then loose the terrier to chase off the party’s rats. They flee if their own are taken.
          threat: {rank: 2, number: 4, armour: 1}
        old:
          who: the pensioners
          at: far
          look: Eight old people in bed, with a rat asleep on each quilt.
          text: They play cards <spot>.
          wants: a quiet life
          manner: Refuse to move until they have seen something fall. Four can walk, and four must be carried or wheeled.
      uses:
      - A cheese lies <nook>. A crumb keeps any rat in place, or draws it away from somebody.
      - A tomcat [threat 1] sleeps <spot>, in a basket with a lid. Let out, it empties a location of rats.
      - A huge block hangs in mid-fall <spot>, over one dozing rat and a strongbox [worth 3].
      levers:
      - at: side
        text: The insurance policy lies <nook>. Clause nine voids it wherever vermin are kept on purpose. Sabatini owes nothing.
        snag: It is pinned under rubble, and needs levering out. She shoots before she reads, so it must be got to her somehow.
        rumour: The paperwork is kept at <where>, and nobody has read it.
      - at: near
        text: A rival insurer loiters <spot>, greedy and new to the district. If he bought the risk, Sabatini would unlock the cage, laughing.
        snag: He insists on a tour as far as Sabatini, and must see nothing fall. He loathes rats, and kicks them.
        rumour: A man at <where> is asking whether anything is for sale.
      secrets:
      - at: side
        text: A rat coachman is packing <spot>. Disaster follows wherever the court goes next, he says, and the queen has chosen the party’s home town.
        out: Once free, the queen thanks the party, and says that she will honour their home town with her residence. When she leaves it, it will fall. She might be talked into elsewhere.
        end: Wherever the queen settles is perfectly safe until she tires of it. The party will be expected to keep her amused.
        rumour: The rats’ luggage at <where> already has labels on.
      steps:
      - text: The adjusters go rat-catching, and loose their terrier at the party. Their location collapses behind them.
        move: {men: near}
      - text: The terrier gets in among the pensioners, with the adjusters after it. Half of the beds lose their rats.
        move: {men: old}
      - text: The wild rats gather round their sickening queen. Every other location starts to fall, and Sabatini drags the cage outward.
        move: {foe: hub}
      - text: The queen dies caged. The earthquake flattens the district.
        move: {foe: gone, old: gone, men: gone}
      gate:
        text: This way has half fallen in. Tons of it hang trembling, with no rat near [harm 3 dodge].
        ways: Carry a rat through, bait one in with food, or bring it down and dig.
      wandering:
      - A stray terrier [threat 1] goes for any rat that the party carries.
      - A crack runs along the ground towards whoever is farthest from a rat [harm 2 dodge].
      - A ratcatcher [threat 2], new here, proudly reports that he has cleared the next location.
      errands:
      - goal: the queen’s double
        lead: Tiny wig powder dusts the way in.
        text: A rat actress is trapped <spot>, by an owl [threat 2]. She could take the queen’s place in the cage, and let the court leave slowly. The earthquake would then come in harmless instalments.
      - goal: the wheeled beds
        lead: Castor tracks run in.
        text: Four invalid carriages stand <spot>, in a place with no rat at all [harm 2 dodge]. Coupled together, they would carry every pensioner at a run.
      ends:
      - If the queen is freed, this place falls flat, and nowhere else does. The chamberlain will tug at the party’s bootlaces three times.
      - Any pensioner brought out leaves the party something in a will [worth 2].
