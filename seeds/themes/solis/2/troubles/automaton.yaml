troubles:
  automaton:
    about: A machine does exactly what it was told.
    signs:
    - A brass footman has run down <spot>, halfway through a bow.
    - Spare faces are stacked <nook>, all wearing the same helpful expression.
    - A doorstep, set down <spot>, has been polished until it is lethally slippery.
    - A winding key lies <nook>, worn thin by fingers harder than yours.
    - Tea is laid <spot>, on top of hundreds of earlier teas.
    - Punched cards wait <nook>, labelled Dust, Carve, Curtsy and Restrain.
    - Identical footprints have worn two rows of holes in a mat <spot>.
    - Stowed <nook> is a tin hand, which buttons anything brought near it.
    - A clockwork boot-boy waits <spot>, and does not check whether boots are occupied.
    - "Someone has hidden a drawing <nook>: a sunrise, done entirely with a ruler."
    - Oil has pooled <spot>, and a dotted line of it limps away.
    - The maker’s guarantee is tucked <nook>. It excludes fire, damp and opinions.
    - Dismantled maids sit in a row <spot>, their eyes following you hopefully.
    - A mainspring is coiled <nook>, tied with fraying string and fit to burst.
    - Ring the handbell <spot>, and something far away starts walking towards you.
    - A little mechanical finch, left <nook>, repeats the last order it overheard.
    spread:
    - Clockwork servants came here to dust until the trouble with <foe>, and they filed away whatever visitors put down.
    - Worn-out automata used to walk here when their time came. According to <want>, the scrap man never searched for what they dropped.
    - The maker had a workshop here, and cleared it carelessly, years before the difficulty with <foe>.
    - Small screws lie scattered all the way from <want> to this place, as though something shook itself apart getting here.
    - Spare parts meant for <foe> were delivered here by mistake. They forced their crates from within, and went off in several directions.
    - Clockwork servants began sorting this place by size, starting with the mice, but were called away to deal with <want>.
    wandering:
    - A headless butler offers you an empty tray, and waits until you take something.
    - Slowing badly, a tin scullion points at the key in its own back.
    - A mechanical valet pursues you with a lathered brush and an open razor.
    - Two brass porters carry one trunk back and forth, each undoing the other’s errand.
    plots:
    - titles: [Nanny Knows Best, Until Mother Comes Home, Past Bedtime]
      avoid: [desert, glacier, mint, mountain-pass]
      shape: heist
      opening: A clockwork Nanny was told to mind Master Lucien until his mother came home. Fifty years on she still keeps him here, guarded by tin soldiers, and tonight she means to fetch more children from the village. He wants to be stolen. His mother is alive and close by, and has never dared face him.
      hook: A paper dart hits you on the ear. It is written in crayon. “I am fifty-six. Nanny will not let me out. Please kidnap me, and you may have the family fortune. The clockwork goes quiet round anybody asleep, so practise snoring. Do not let her see you are up.”
      rule: Within ten feet of anyone who seems asleep, all clockwork goes on tiptoe. It will not strike, run or raise an alarm.
      rulings:
      - A sleeper must lie limp with shut eyes, and may be carried. Speech or nearby fighting spoils it.
      - Tiptoeing clockwork still follows, blocks the way, and tries to tickle the sleeper [harm 0 resist].
      tick: whenever the party makes a loud noise
      solution:
      - The party cases the nursery, and gets hints from an old lady at <at door>.
      - They carry a sleeper past the soldiers at <at hub>, and coach Lucien in saying no.
      - They kidnap him at a walking pace, with Nanny just behind.
      showdown:
        begins: When Lucien nears the entrance, Nanny notices that he has no scarf, whoever gave him leave. She comes after him with the soldiers.
        each-round: Nanny swaddles one person, and the soldiers charge. Beside a sleeper, they only tickle. Veil or bag makes her hesitate for a round.
        won: At the entrance, Lucien tries each round to say no. He needs a 6 on a d6, adding 1 for each different encouragement given.
        lost: Nanny carries him back to <at deep>, and puts the swaddled to bed beside him. She will check all sleepers with a pin.
      pieces:
        soldiers:
          who: the tin soldiers
          at: hub
          look: Six life-size toy grenadiers, with red cheeks and real bayonets.
          text: They drill <spot>, tiptoeing whenever they pass a sleeping cat.
          wants: nobody out of bed
          manner: They drum for Nanny, who comes in one turn, and charge anyone who is up. They cannot rise if knocked flat. The cat wakes if touched.
          threat: {rank: 2, number: 6, armour: 2}
        foe:
          who: Nanny
          at: deep
          look: Eight feet of starched apron, under a cracked porcelain smile.
          text: She rocks <spot>, knitting mittens with no thumbs.
          wants: everyone safely tucked in
          manner: Orders strangers to bed, and seizes whoever argues or touches Lucien. Pursues him until he stands at the entrance and tells her no. Defers to mothers and doctors.
          threat: {rank: 5, armour: 2}
          special: She swaddles so tightly that breathing stops [harm 3 endure].
        want:
          who: Master Lucien
          at: deep
          look: A bald, anxious man in a sailor suit.
          text: He is being made to finish his rice pudding.
          wants: to stay up late, once
          manner: Comes at once, but cannot run, and giggles when he shams sleep. Knows about the veil and the bag. Has never said no to Nanny, and needs coaching.
        mother:
          who: Madame Ruxandra
          at: door
          look: A very old lady in travelling clothes, listening.
          text: She sits <spot>, with a wrapped toy on her knees.
          wants: Lucien free, and never told
          manner: His mother, who left for a week and liked it. Claims to be a neighbour. Knows about the veil. Faces Nanny only if Lucien asks for her.
      uses:
      - A bottle of soothing syrup lies <nook>. It holds two doses, each bringing a turn of real, unticklable sleep.
      - A great wicker pram stands <spot>. It holds one adult lying down, and squeaks until it is oiled.
      - A scythe-armed clockwork mower [threat 4] idles <spot>, beside a snoring tramp. He is a light sleeper, and owns a purse [worth 2].
      levers:
      - at: side
        text: The mother’s old veil and scent are stowed <nook>. Whoever wears them may thank Nanny for waiting up, and tell her to rest.
        snag: Nanny asks for Lucien’s pet name, and attacks if it is wrong. Ruxandra knows it, and Lucien could mouth it.
        rumour: A carrier brought one piece of luggage to <where>, long ago, without its lady.
      - at: far
        text: A swaddled skeleton lies <spot>, holding a doctor’s bag. Whoever carries it may prescribe fresh air, and Nanny will push Lucien out herself.
        snag: A clockwork bulldog [threat 3 armour 1] has the handle, so bring a sleeper or fight. Nanny also expects to see symptoms.
        rumour: The family doctor called at <where> once, and was told that he looked tired.
      secrets:
      - at: near
        text: Fifty birthday presents are piled <spot>, all for a boy of six. Each label says “From Mother, delayed”. The newest is dated last week.
        out: Once he is nearly free, Lucien asks whether his mother died trying to reach him. Ruxandra has privately begged the party to say yes. She has one winter left.
        end: If Lucien is told, he rages for a month, then nurses her to the end. If not, he is happy, and she dies a neighbour.
        rumour: Every year a lady leaves something at <where>, listens a while, and goes away.
      steps:
      - text: A music box plays, and a voice calls, “Bedtime.” The tin soldiers march off to set out cots, one for each of the party.
        move: {soldiers: near}
      - text: Nanny leads Lucien off to be washed. She has counted the cots, and begins calling the party by name.
        move: {foe: side, want: side}
      - text: The tin soldiers hunt down the party, to put them to bed at bayonet point. Then they stand guard at the entrance.
        move: {soldiers: door}
      - text: Nanny straps Lucien into bed for good, and sets out for the village with a large laundry basket.
        move: {want: deep, foe: gone}
      gate:
        text: A nursery gate bars this way, ten feet high. Its clockwork latch bites fingers [harm 2 dodge] and rings.
        ways: Lay a sleeper beside it, jam the latch with something sticky, or climb over in silence.
      wandering:
      - A rocking horse with iron teeth [threat 3] gallops at whoever is tallest.
      - Two clockwork nurserymaids [threat 2 armour 1] grab the dirtiest of the party, for a boiling bath.
      - A missing tax collector crawls past in mittens. He has shammed sleep for two years, and gives lessons.
      errands:
      - goal: Nanny’s letter of engagement
        lead: A brass plate beside it reads “Domestic Agency, Deliveries”.
        text: A clockwork secretary [threat 3 armour 1] guards a file <spot>, and staples trespassers. It holds Nanny’s contract, which grants her one evening off in fifty years. Shown it, she stands still for three turns.
      - goal: Lucien’s confiscated bear
        lead: A trail of sawdust leads in, and one glass eye.
        text: A toy bear is shut in a jack-in-the-box <spot>, whose jack swings a mallet [harm 2 dodge]. Holding the bear, Lucien can sham sleep perfectly, and dares to say no to Nanny.
      ends:
      - If Lucien gets out, he pays what is left of the fortune [worth 4], and is sick on his first beer. Nanny folds her hands and stops.
      - If he stays, eleven village children are tucked in beside him. They will be very well looked after.
    - titles: [A Fault in the Works, The Man Inside, Due for Servicing]
      shape: hunter
      opening: For twelve years Kazimierz has lived among clockwork servants, dressed in brass and passing as one. Now they have noticed him wheezing, and followed him here with the Repairer, which means to open him. It takes all living things for faulty machines. It has heard his cough, and will follow wherever he runs.
      hook: A brass footman bumps into you, whispers, “Help, I’m a person,” and flees in here, coughing. Something on many legs follows him. In passing it listens to your chests, and rivets a label to each of you. It reads, “Leaks. To be opened next.” You had better get it called off.
      rule: The Repairer and its porters always attend to the worst noise that they can hear. Anything that rattles, squeaks or groans louder than you is seen first.
      rulings:
      - Mending an object takes them one turn, and silences it for good. They mend people by attacking.
      - They hear as far as the next location. Fighting and coughing are noises; quiet talk is not.
      tick: if the party lets the Repairer finish a patient
      solution:
      - The party tiptoes from the Repairer, and learns from Dorrit at <at near> what it listens for.
      - They lay false trails of noise, and search for Kazimierz at <at deep>.
      - They make a stand, and get him certified or give it a better patient.
      showdown:
        begins: When the party brings out the pliers or the clocks, Kazimierz starts coughing. The Repairer arrives with two porters.
        each-round: The Repairer opens the noisiest thing, and the porters strap down the next noisiest. Here an object lasts one round. Kazimierz coughs unless somebody muffles him.
        won: Seal Kazimierz and everyone labelled, two a round, with the pliers shrieking. Or keep everybody silent for one round while the clocks chime.
        lost: The Repairer takes out something small, and the porters carry its owner to <at far> for the rest.
      pieces:
        maid:
          who: Dorrit
          at: near
          look: A brass parlourmaid, twisting a duster to shreds.
          text: She frets <spot>, beside a stack of clean towels.
          wants: Kazimierz not to stop
          manner: Loves Kazimierz, and has always known what he is. Explains the noises, the pliers and the clocks. Helps anyone who promises him a cure, and otherwise shrieks for the porters.
          threat: {rank: 1, armour: 1}
        porters:
          who: the porters
          at: hub
          look: Four brass porters with two stretchers, and a great many straps.
          text: They wait <spot>, oiling a cricket.
          wants: to help
          manner: They seize anyone labelled or noisy, and carry them to the Repairer. They fight if resisted, apologising, and release anyone who has a lead seal.
          threat: {rank: 3, number: 4, armour: 1}
        foe:
          who: the Repairer
          at: far
          look: A cabinet on eight legs. Every drawer has an arm in it.
          text: It lays out saws <spot>, in order of size.
          wants: everything running quietly
          manner: Asks where it hurts, and opens whatever answers or strikes it. Rebuilds itself from any damage. Cannot be persuaded that people exist, but respects a maker’s seal.
          threat: {rank: 5, armour: 2}
          special: It takes out a part, to see what it does [harm 3 dodge].
        want:
          who: Kazimierz
          at: deep
          look: A brass footman, sweating at the joints.
          text: He crouches <spot>, coughing into a cushion.
          wants: to remain unopened
          manner: Goes with anyone who has a plan. Coughs whenever he hurries or is frightened. His costume clanks, and he sheds it only if somebody promises him a home.
      uses:
      - A set of bagpipes lies <nook>. Inflated and thrown, it dies slowly, and outdoes any other noise.
      - A goose on castors stands <spot>, lately repaired. It follows the party, honking, until it is fed or hooded.
      - Tin trays are stacked <spot>, with a gold watch [worth 2] underneath. One slip [harm 0 dodge] brings the Repairer.
      levers:
      - at: far
        text: The maker’s sealing pliers lie <nook>, with a bag of lead seals. The Repairer never opens anyone who wears one, for fear of voiding the guarantee.
        snag: The pliers shriek with rust, once for each seal. Oil them from a porter’s can, or make a worse noise elsewhere.
        rumour: The old maker’s pliers are at <where>, and none of her creations will touch them.
      - at: side
        text: A heap of broken clocks ticks <spot>. Dressed up and presented as one injured colleague, it would keep the Repairer busy for forty years.
        snag: It weighs as much as a cow, and chimes when moved. Trick the porters into carrying it, or lure the Repairer here.
        rumour: A clock thief lost heart at <where>, when everything struck noon.
      secrets:
      - at: door
        text: A jar is hidden <nook>, holding a pair of beautiful clockwork lungs. Dorrit’s note says that Kazimierz will be dead by spring, and that she reported him.
        out: Before Kazimierz is safe, Dorrit says that the cough will kill him by spring. The Repairer could fit new lungs, though he would never laugh again. He asks the party’s advice.
        end: If Kazimierz takes the lungs, and is sealed before anything else is improved, he lives sixty quiet years. If not, he has one noisy, happy winter.
        rumour: A maid spent all her wages on something in a jar, and left it at <where>.
      steps:
      - text: A whetstone stops whirring. The Repairer joins its porters, mending a bird on the way.
        move: {foe: hub}
      - text: The porters come for the noisiest of the party, with straps. Then they go listening for Kazimierz.
        move: {porters: side}
      - text: Kazimierz has a coughing fit that is heard everywhere. The Repairer corners him, and Dorrit runs in with the towels.
        move: {foe: want, maid: want}
      - text: Kazimierz is opened, and everything irregular is replaced. What stands up is a very good footman. The Repairer reads the next label.
        move: {want: gone}
      gate:
        text: The porters have strung this way with bells, and a spring clamp that grabs whoever rings one [harm 2 dodge].
        ways: Stuff the bells one by one, crawl under without armour, or throw in something for the clamp to hold.
      wandering:
      - A clockwork dentist [threat 2 armour 1] has heard somebody’s teeth, and brought pincers.
      - A repaired bull [threat 4] rolls up in perfect silence, and charges.
      - Somebody gets hiccups, which last until they are frightened. Brass feet change direction.
      errands:
      - goal: a bottle of cough mixture
        lead: An apothecary’s cart stands beside it, beautifully repaired. There is no apothecary.
        text: The apothecary hides <spot>, behind a crossbow rigged to shoot anything that clinks [harm 2 dodge]. Her mixture would silence Kazimierz for tonight. Taken daily, it would give him ten more years.
      - goal: the footman’s real head
        lead: A muffled voice inside keeps saying “Excuse me”, without much hope.
        text: A clockwork head lies <nook>, guarded by tin rats [threat 2]. Kazimierz has been wearing its body, and it would like that back. Reassembled, it answers to his description, and would enjoy being serviced in his place.
      ends:
      - If the Repairer is stopped or everyone is sealed, the labels drop off. Kazimierz pays with twelve years of overheard secrets [worth 3].
      - If anyone leaves still labelled, the Repairer calls on them within the month, at night, when they snore.
    - titles: [The Winding Ring, Who Winds the Last, Borrowed Springs]
      avoid: [desert, marsh, skerries]
      shape: stop-the-foe
      opening: Thirty clockwork servants settled here when their masters died, and survived by winding one another. Now their butler, Gorringe, is terrified of running down, and has stolen nearly all their springs. He has put some in the cutlery, to guard him. Tweeny, the last maid, wants them back before he takes hers.
      hook: A tin coachman topples across your path, and uses his last minute on you. “The butler is taking our springs. Tweeny is all alone. Stop him.” He unhooks his own two springs for you. One falls on your spade, which gets up and starts digging.
      rule: Press a servant’s spring against any tool, and the tool does its job by itself, with great energy, until the spring is pulled off.
      rulings:
      - It goes where it is first pointed, and has no judgement. A sprung weapon fights anyone [threat 2].
      - Pulling a spring off a moving thing takes a grab [harm 1 dodge]. Springs can be used again.
      tick: whenever a spring is taken from Gorringe’s cutlery
      solution:
      - Tweeny, at <at near>, shows the party her stopped household, and explains the butler’s fear.
      - They spring tools of their own, and set them against the cutlery at <at hub>.
      - They wear Gorringe down, spring by spring, until he will listen.
      showdown:
        begins: When the party refuses Gorringe a spring, or sounds the gong, he removes his gloves. He has four handfuls of springs in his coat.
        each-round: He strikes twice, or once after losing a handful. Grabbing one hurts [harm 1 dodge]. Spilled springs set some nearby tool going.
        won: Strip him to his last spring. The gong costs him a handful each round. He will hear the gardener once two are gone.
        lost: He takes every spring that the party has, apologises, and goes to find Tweeny.
      pieces:
        want:
          who: Tweeny
          at: near
          look: A child-sized tin maid, with a winding key in each hand.
          text: She winds a row of stopped servants <spot>, uselessly.
          wants: her friends going again
          manner: Knows that Gorringe cannot ignore a dinner gong, and that nobody has ever told him what stopping is like. Comes along if somebody promises to wind her.
        cutlery:
          who: the cutlery
          at: hub
          look: Five carving knives, each wearing a spring, walking on their points.
          text: They are carving a barrel <spot>, very thinly.
          wants: a joint
          manner: They attack the largest thing that comes near, and finish slicing it before choosing again. Each drops dead when its spring is pulled.
          threat: {rank: 2, number: 5, armour: 2}
          special: All five together bone a fallen victim [harm 3 dodge].
        foe:
          who: Gorringe
          at: deep
          look: A silver butler, blurred with speed, his tailcoat bulging with springs.
          text: He stands <spot>, winding himself with both hands.
          wants: never to stop
          manner: Asks visitors to hand over any springs, and breaks the wrists of those who refuse. Will talk for ever about what comes after stopping. Surrenders when down to one spring.
          threat: {rank: 4, armour: 2}
          special: Strikes twice as often as anyone else, until a handful of springs is torn out.
      uses:
      - A coil of rope and a dropped spring lie <nook>. Sprung, the rope ties up whatever it is pointed at.
      - A sprung mangle [threat 3] thrashes <spot>, dragging in cloaks and their owners. A silver tray [worth 2] is stuck in it.
      - A wheelbarrow stands <spot>. Sprung, it carries two people faster than Gorringe runs, and does not steer.
      levers:
      - at: side
        text: The dinner gong hangs <spot>, five feet across. While it sounds, Gorringe must come and serve courses, and soon runs down.
        snag: He sets the cutlery on whoever beats it. Defend the beater, or put a spring on the hammer and hide.
        rumour: Something at <where> hums whenever a person sneezes.
      - at: far
        text: A clockwork gardener sits <spot>, stopped for twenty years. Given a spring, she can assure Gorringe that it does not hurt, and he will return everything.
        snag: She wakes in mid-stroke, with shears [harm 3 dodge], and her legs are rusted solid. Carry her, or lure him here.
        rumour: The statue at <where> holds shears, and has a keyhole in its back.
      secrets:
      - at: door
        text: A clockmaker’s report lies <nook>. The springs are wearing out. Shared, they will last one year. Used in turn by one servant, they would last thirty.
        out: Cornered, Gorringe says that the springs can give everyone one year, or one servant thirty. He has learned all their life stories, so that somebody will remember. The party must choose.
        end: Shared, the springs give one splendid year, and then silence. Kept, they give one lonely servant time to seek a new maker.
        rumour: The butler met a clockmaker at <where>, then asked every servant for their life story.
      steps:
      - text: Gorringe goes to collect the cutlery, and lays it out for a hunt. The ticking can be heard everywhere.
        move: {foe: hub}
      - text: The cutlery runs down the party, wherever they are, and attacks whoever carries a spring. What is left of it guards the entrance.
        move: {cutlery: door}
      - text: Gorringe finds Tweeny, and asks for her life story. She tells it as slowly and loudly as she can.
        move: {foe: want}
      - text: He takes Tweeny’s spring, closes her eyes, and sets off to call on every clock in the county.
        move: {want: gone, foe: gone}
      gate:
        text: A dozen carpet beaters, driven by one spring, thrash this way from side to side [harm 2 dodge].
        ways: Give them a carpet, hook the spring off with a pole, or send a sprung tool in first.
      wandering:
      - A sprung warming pan [threat 2], full of coals, tries to get into somebody’s clothes.
      - A sprung axe [threat 3] has run out of firewood, and notices the party’s legs.
      - A dropped spring bounces into a pack. Whatever tool is inside starts work at once.
      errands:
      - goal: the maker’s box of springs
        lead: A crate lid lies beside it, stencilled “Spares. Open away from face”.
        text: A box of ten new springs is wedged <nook>. They burst out if it is opened carelessly [harm 2 dodge], and wake every tool in reach. They would give all the servants ten years more.
      - goal: the late master’s slippers
        lead: A smell of pipe smoke lingers beside it, twenty years old.
        text: A clockwork spaniel [threat 3] lies <spot>, on the late master’s slippers. Sprung, they walk with his very tread. Hearing it, Gorringe stands to attention for a turn, whatever is being done to him.
      ends:
      - If the springs are returned, the servants offer themselves as the party’s household. They come with the family silver [worth 3].
      - If Gorringe gets away, clocks stop in one town after another. He is always very sorry to have troubled anyone.
