// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
import{$ as mt,$a as vo,$b as $e,$c as ke,A as K,Aa as V,Ab as Io,Ac as en,Ba as fo,Bb as Po,Bc as te,C as pe,Ca as ge,Cb as No,Cc as Lt,D as fe,Da as xt,Db as vt,Dc as ee,E as ct,Ea as ho,Eb as Lo,Ec as Rt,Fa as N,Fb as we,Fc as oe,G as jt,Ga as Z,Gb as Ro,Gc as ne,H as he,Ha as tt,Hb as bt,Hc as ae,Ia as b,Ic as on,Ja as st,Jb as Yo,Jc as se,K as He,Ka as q,Kb as Co,Kc as _t,L as D,La as Q,Lb as kt,M as Ue,Ma as Et,Mb as Mo,Mc as nn,N as ze,Nb as Go,P as qt,Pa as C,Pb as Bo,Pc as an,Q as Fe,Qa as Ft,Qb as Wo,Qc as sn,Ra as go,S as p,Sb as Do,Sc as rn,T as Ke,Ta as dt,Tb as U,Tc as be,U as k,Ua as et,Ub as nt,Uc as ln,V as j,Vb as jo,Vc as cn,Wa as It,Xa as Kt,Xb as qo,Ya as wo,Yb as Ho,Z as Ve,Za as $o,Zb as Uo,Zc as mn,_ as Qe,_a as yo,_b as R,_c as un,a as Ce,aa as ut,ab as bo,ad as v,b as lt,ba as I,bb as ko,c as Bt,ca as Je,cb as _o,d as Me,da as S,db as To,dc as ye,e as Wt,ea as P,eb as So,f as r,fa as Xe,fb as Vt,ga as Ze,gb as pt,gc as zo,h as c,ha as to,hb as ft,i as W,ia as eo,ib as Oo,ja as At,jb as Ao,k as Ge,ka as L,kb as ht,kc as ve,l as Be,la as oo,lb as H,lc as Fo,m as x,ma as O,mb as rt,mc as Ko,na as Ht,o as We,oa as no,ob as gt,oc as Vo,p as De,pa as ao,pb as wt,pc as Qo,q as X,qa as so,qb as Qt,qc as Jo,r as Y,ra as ro,rb as $t,rc as Xo,s as Dt,sa as io,sb as xo,t as je,ta as lo,tb as Pt,u as F,ua as Ut,ub as Jt,v as qe,va as co,vb as yt,wa as mo,wb as ot,wc as Zo,x as e,xa as uo,xb as Eo,xc as tn,y as at,ya as po,yb as Xt,yc as Zt,z as _,za as zt,zb as Nt}from"./chunk.js";var _e=(t,o,n={})=>r`<div class="shelf">
    ${t.map(a=>la(a,!o.some(s=>s.title===a.key),n[a.key]))}
  </div>`;function la(t,o,n){let{key:a,name:s,description:i}=t,l=r`<a class="button ${o?"primary":""}" href="/learn/${a}"
    >${e("Learn to play")}</a
  >`,m=b(e("Play a bot"),()=>Yt(t,n?.level),{kind:o?"":"primary",label:e("Play a bot at {title}",{title:pt(t)})}),d=r`<a class="button quiet" href="/new?title=${a}">${e("Play friends")}</a>`,u=r`<a class="button quiet daily" href="/puzzles/${a}"
    >${S("lightbulb")}${e("Today's puzzle")}</a
  >`;return r`
    <section class="card title-card" aria-label=${s}>
      ${wt(a,"banner")}
      <h2>${s}</h2>
      <p>${i}</p>
      ${n?.why?r`<small>${n.why}</small>`:c}
      <div class="ways-in">
        ${l} ${H()?c:[m,d]}
        <a class="button quiet" href="/rules/${a}">${e("Rules")}</a>
        ${H()?c:u}
      </div>
    </section>
  `}async function Yt({key:t},o="normal"){await rt();let a=await p("POST /v1/games",{},{title:t,seats:[{kind:"me"},{kind:"bot",level:o}],visibility:"private"});await N(`/games/${a.id}`)}var ca=900,ma=38,ua=3e3,Tt=class{#t=new Map;#e={key:"",story:[]};constructor(o,n,a){this.shown=o,this.client=n,this.map=a}get story(){let{game:o,events:n}=this.shown,a=`${n.length} ${o.last_event_seq}`;if(a!==this.#e.key){let s=n.filter(({seq:i})=>i<=o.last_event_seq);this.#e={key:a,story:Lo(o,s,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:o,events:n}=this.shown,a=this.story.filter(({isUndone:m})=>!m);if(!o)return a.slice(Math.max(0,a.findLastIndex(({isTurn:m})=>m)));let s=m=>m.isTurn&&m.seat===o.seat&&we(m.events[0]),i=n.findLast(m=>m.seq===o.last_turn_seq&&we(m)),l=Math.max(i?.seq??0,a.findLast(s)?.seq??0);return a.filter(({seq:m})=>m>l)}get news(){let{lines:o}=this;return this.#o(o),o.flatMap(({seq:n,events:a})=>a.map(s=>({event:s,delay:this.#t.get(n)?.delay??0})))}view(o){let{lines:n}=this;this.#o(n);let a=n.filter(({seq:i})=>(this.#t.get(i)?.at??0)<=performance.now()),s=a.at(-1)??this.story.findLast(i=>!i.isUndone&&!n.includes(i));return r`
      <button class="ticker" ?disabled=${!o} @click=${o}>
        <span class="unseen">${e("The latest move:")}</span>
        ${s?W(s.seq,r`<span class="line ${s.text.length>ma?"long":""}">
                  ${s.seat===null?c:$t(s.seat)}<span>${s.text}</span>
                </span>`):c}
        ${o&&a.length>1?r`<small>${_("+{count} more","+{count} more",a.length-1)}</small>`:c}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${n.map(({text:i})=>r`<span>${i} </span>`)}
      </p>
    `}#o(o){let n=o.filter(({seq:l})=>!this.#t.has(l)),a=So()?0:Math.min(ca,ua/o.length),s=performance.now(),i=Math.max(s-a,...o.map(({seq:l})=>this.#t.get(l)?.at??-1/0));for(let{seq:l}of n)i+=a,this.#t.set(l,{at:i,delay:Math.round(i-s)}),i>s&&setTimeout(x,i-s+1)}};var da=1100,re=class extends Mo{#t=-1;constructor(o,n,a,s){super(pa(o),[],s,new Map),this.positions=o.positions,this.lesson=n,this.guidance="";do this.#o();while(!this.game.result&&(this.step<a||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:o})=>o.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(o){let n=a=>JSON.stringify([this.lesson.targetsOf(a),a.map(s=>"tickets"in s?s:s.type)]);if(n(o)!==n(this.taught))return this.staged=void 0,P(e("That is allowed in a real game. For now, do as the guide says."));this.#o(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await Me(da),this.signal.aborted)return;this.#o()}}#o(){let{taught:o,events:n,secrets:a=null,...s}=this.positions[++this.#t],i=this.#t+1,l=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let m of n)this.events.push({...m,seq:this.events.length+1,version:i,by:l});this.secrets=a,this.accept({...this.game,...s,version:i,last_event_seq:this.events.length,status:s.result?"finished":"running",legal_actions:o})}};function pa({options:t}){let o=[null,"easy"].map((a,s)=>({seat:s,bot_level:a,status:"playing",last_turn_seq:0}));return{title:t.title,options:t,seats:o,you:0,last_event_seq:0,annulled_reason:null}}async function dn({params:{title:t},query:o,signal:n}){if(!Object.hasOwn(kt,t))return V(404);let a=kt[t],{lesson:s}=a,[i,l,m]=await Promise.all([O(),yo(`recordings/${t}.json`),p("GET /v1/titles/{title}/maps/{map}",{title:t,map:s.map}),bo({title:t,key:s.map})]);if(!l)throw Fe();let d=i.find(y=>y.key===t),u=no(m,d),h=new re(l,s,Number(o.get("step")),n),[f,g]=[a.play(h,u),new Tt(h,a,u)],$=o.has("step"),T=!1;function w(y){let B=($?s.targetsOf(h.taught):[]).flatMap(z=>y.targets.find(ia=>ia.id===z)??[]).find(({chosen:z})=>!z);return{...y,targets:B?[B]:[],choose:z=>{T=!z&&!!B,z&&y.choose?.(z)},beacon:B&&vo(B)}}function E(y,G){if(!h.isMyTurn)return e("Now it is the bot's turn. Watch the board.");if(T&&!y)return e("Tap inside the blue ring.");let[J,B]=s.steps[h.step];return y&&G?B??J:J}let A=()=>r`
    <h2>${e("Learn by playing")}</h2>
    <p class="guide">${s.welcome}</p>
    <div class="actions">
      ${b(at("a lesson","Start"),()=>$=!0,{kind:"primary push"})}
    </div>
  `,M=()=>r`
    <section class="ending won">
      <h2 role="status">${S("trophy")}${e("You won")}</h2>
    </section>
    <p class="guide">${s.farewell}</p>
    ${f.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${t}">${e("Rules")}</a>
      ${b(e("Play a real game"),()=>Yt(d,"easy"),{kind:"primary push",disabled:h.isBusy})}
    </div>
  `;function ue(){let{game:y,step:G}=h,J=w(f.scene(g.news)),B=!J.beacon;h.guidance=E(B,s.targetsOf(h.taught).length>0),$&&!n.aborted&&location.search!==`?step=${G}`&&history.replaceState(history.state,"",`?step=${G}`);let de=s.steps.length,z=r`<small class="progress"
      >${e("{number} of {total}",{number:Math.min(G+1,de),total:de})}</small
    >`;return r`
      <div class="table lesson ${B?"ready":""} ${y.result?"over":""}">
        ${Qt("/",e("Leave the lesson"),pt(d),"",z)}
        ${Xt(y,y.state,y.waiting_on,a)} ${g.view()} ${Vt(J)}
        <section class="dock" aria-label=${e("Your move")}>
          ${y.result?M():$?f.dock():A()}
        </section>
        ${f.overlay?.()}
      </div>
    `}return{title:e("Learn {title}",{title:d.name}),fullScreen:!0,view:ue}}var fa="normal",ha=20,[ga,wa,$a]=[3,2,3];async function ie(t){let o=async({key:n,bot_levels:a})=>{let s={stage:"past",title:n,limit:ha},i=k()?(await p("GET /v1/games",s)).items:[];return[n,ya(a,i)]};return Object.fromEntries(await Promise.all(t.map(o)))}function ya(t,o){let n=o.flatMap(h=>va(t,h)??[]);if(!n.length)return{level:fa,why:""};let[{step:a}]=n,s=n.filter(h=>h.step===a).slice(0,ga),i=h=>s.filter(f=>f[h]).length,l=s[0].hasWon&&i("hasWon")>=wa,m=t[a+(l?1:i("hasLost")>=$a?-1:0)],d={bot:Pt(m??t[a]),last:Pt(t[a])};if(!m||m===t[a])return{level:t[a],why:e("Suggested: {bot}, as in your last game.",d)};let u=l?e("Suggested: {bot}, after your wins against {last}.",d):e("Suggested: {bot}, after some hard games against {last}.",d);return{level:m,why:u}}function va(t,o){let{you:n,seats:a,result:s,annulled:i}=o;if(n===null||!s||i)return null;let l=a.filter(({seat:d})=>d!==n).map(({username:d,bot_level:u})=>d?-1:t.indexOf(u??""));if(l.includes(-1))return null;let m=Nt(o)[n];return{step:Math.max(...l),hasWon:m===1,hasLost:m>(a.length+1)/2}}async function fn({signal:t}){k()||ht();let[o,n,a]=await Promise.all([O(),k()?ba(t):null,ka()]);return n?.current.length||n?.past.items.length||n?.calls.length?{title:e("My games"),view:()=>[pn(a),Ta(o,n)]}:{title:at("the home page, in a short tab","Play"),view:()=>[pn(a),_a(o)]}}async function ba(t){await I.whenKnown(),I.whenAnyComes(Z,t);let[o,n,a]=await Promise.all([L("GET /v1/games",{stage:"current"}),At("GET /v1/games",{stage:"past",limit:5}),mn()]),[s]=n.items,i=()=>O().then(ie),l=s?await oo(`levels-${s.id}-${s.you}`,i):{},m=({seats:g,you:$})=>g[$??-1].deadline??"9",d=o.filter(on);d.sort((g,$)=>m(g).localeCompare(m($)));let u=o.filter(g=>se(g).needsMe),h=o.filter(({status:g})=>g==="running"),f=[...new Set([...d,...u,...h,...o])];return{myTurn:d,current:f,past:n,calls:a,suggested:l}}async function ka(){let t=k();return!t||t.guest||t.kid?[]:(await L("GET /v1/groups",{})).filter(({role:o})=>o==="leader")}var pn=t=>t.length?r`<nav class="actions my-groups" aria-label=${e("My groups")}>
        ${t.map(({id:o,name:n})=>r`<a class="button small" href="/groups/${o}">${S("users")}<bdi>${n}</bdi></a>`)}
      </nav>`:c;function _a(t){let o=K("You need no account to play. Have one? <link>Sign in</link>.",{link:n=>r`<a href="/sign-in">${n}</a>`});return r`
    <header class="hero">
      <h1>${e("All aboard")}</h1>
      <p>
        ${e("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${H()?r`<section class="card">${gt()}</section>`:c} ${_e(t,[])}
    ${k()||H()?c:r`<p class="centred faint">${o}</p>`}
  `}var Ta=(t,{myTurn:o,current:n,past:a,calls:s,suggested:i})=>r`
  <header class="heading">
    <h1>${e("My games")}</h1>
    <a class="button ${o.length?"":"primary"}" href="/new"
      >${S("plus")}${e("New game")}</a
    >
  </header>
  ${o.length?Sa(o):c} ${un(s)}
  ${_t(n,t,e("You have no game on. Start one below."))}
  ${k()?.guest?r`<p class="note">
          <span>${e("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${F("/sign-up")}>${e("Sign up to play anywhere")}</a>
        </p>`:c}
  ${a.items.length?r`<h2>${e("Past games")}</h2>
          ${_t(a.items,t,"")}${Et(a)}`:c}
  <h2>${e("Start a game")}</h2>
  ${_e(t,[...n,...a.items],i)}
`,Sa=t=>r`
  <a class="button primary first-turn" href="/games/${t[0].id}">
    <span class="lines">
      <b>${_("Take your turn","Take your turns",t.length)}</b>
      <span>${_("{count} game waits for you","{count} games wait for you",t.length)}</span>
    </span>
    ${S("chevron-right")}
  </a>
`;var Oa=["check_in_opened","pairings_ready","tournament_invited"],hn={advanced:e("You went through to the next stage"),announced:e("A message from the organiser"),bye_given:e("You were given a round with no opponent"),deadline_changed:e("The round's deadline was moved"),eliminated:e("You were knocked out"),ladder_closed:e("This ladder was closed"),ladder_handed_over:e("This ladder was handed to you"),missed_check_in:e("You did not check in, and lost your place"),named_co_organiser:e("You were named a co-organiser"),place_given:e("You were given a place from the waiting list"),player_substituted:e("A substitute was brought in"),promoted:e("You moved up a division"),relegated:e("You moved down a division"),season_closed:e("A season has closed"),start_time_changed:e("The start was moved"),too_few_to_start:e("There were too few players to start"),tournament_cancelled:e("This tournament was cancelled"),tournament_finished:e("This tournament has finished"),tournament_handed_over:e("This tournament was handed to you"),tournament_won:e("You won"),withdrawn_as_absent:e("You missed your game, and were withdrawn")},Te=({type:t})=>Oa.includes(t),gn=t=>[...new Set(t.flatMap(({type:o,text:n})=>n?[]:hn[o]??[]))];async function wn({type:t},o){if(!o||!ye(o))return{competition:o};let n=$e(o)?t==="pairings_ready"&&!!await an(o):o.progress?.next_round_paired;return{competition:o,hasPairings:n}}async function $n(t){let{ladder_id:o,tournament_id:n}=t,a=n?await p("GET /v1/tournaments/{tournament_id}",{tournament_id:n}):await p("GET /v1/ladders/{ladder_id}",{ladder_id:o??""});return wn(t,a)}async function yn(t){let o=t.filter(({game_id:i})=>!i),n=await Promise.all([o.some(i=>i.ladder_id)?L("GET /v1/ladders",{mine:!0}):[],o.some(i=>i.tournament_id)?L("GET /v1/tournaments",{mine:!0}):[]]),a=({ladder_id:i,tournament_id:l})=>n.flat().find(({id:m})=>m===(i??l)),s=await Promise.all(o.map(i=>wn(i,a(i))));return i=>s[o.indexOf(i)]??{}}function le(t,o){let{competition:n}=o,a=X(t)??void 0,s=Y(t)===a?xa(o):Aa(o),i=!n&&t.type==="ladder_closed",l=n&&ye(n)?Y(t):a;return{heading:s||Ea(t,n?.you),needsMe:!!s,page:i?void 0:l}}var Aa=({hasPairings:t})=>t&&e("The next pairings are ready");function xa({competition:t}){if(!t?.you)return"";let o=t.you.status==="invited";if($e(t))return o&&e("You are invited to this ladder");if(o)return e("You are invited to this tournament");let{check_in_open:n,you:a}=t;return n&&Ct(a)&&!a.checked_in&&e("Check in now, or lose your place")}var Ct=t=>["active","paused","waiting"].includes(t?.status??"");function Ea({type:t},o){switch(t){case"ladder_invited":return Ct(o)?e("You have joined this ladder"):e("An invitation is closed");case"tournament_invited":return Ct(o)?e("You have joined this tournament"):e("An invitation is closed");case"ladder_removed":return Ct(o)?e("You are back in this ladder"):e("You were removed from this ladder");case"tournament_removed":return Ct(o)?e("You are back in this tournament"):e("You were removed from this tournament");case"membership_paused":return o?.status==="paused"?e("You are paused in this ladder"):e("Your pause has ended");case"check_in_opened":return o&&"checked_in"in o&&o.checked_in?e("You have checked in"):e("There is no need to check in now");case"pairings_ready":return e("No pairings are waiting now");default:return hn[t]??e("There is news")}}var vn=140,kn={cancel_declined:e("An offer to cancel was declined."),challenged:e("You were challenged to this game."),forfeited:e("A player forfeited on time."),message_sent:e("A message was sent in the chat."),paired:e("The ladder started this game."),plan_stopped:e("Your plan was stopped."),resigned:e("A player resigned."),round_scored:e("A round was scored."),take_back_declined:e("A take-back was declined."),timed_out:e("Your time ran out, so a bot took your turn."),rival_timed_out:e("A player's time ran out, so a bot took their turn."),turns_taken_back:e("A turn was taken back."),vacation_spent:e("A day of vacation saved you from a time-out.")},Mt={content_removed:e("Something that you wrote has been removed"),muted:e("You have been muted"),reinstated:e("Your account is no longer suspended"),renamed:e("Your username has been changed"),report_dismissed:e("A moderator has read your report, and taken no action"),report_made:e("A report waits for a moderator"),report_upheld:e("A moderator has acted on your report"),suspended:e("Your account was suspended"),unmuted:e("You can write again"),warned:e("You have been warned")};function Se({type:t,text:o}){return!o||t in Mt?o??"":t==="announced"?e("The organiser writes: {text}",{text:o}):vt(t,o)}function _n(t,o){let n=new Set(t.map(({type:l})=>l));n.has("player_forfeited")&&n.delete("forfeited");let a=o.seats[o.you??-1],s=o.status==="running"&&a?.status==="playing",i=_("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",o.time_outs_to_forfeit-(a?.time_outs??0));return[...n].flatMap(l=>[kn[l],l==="timed_out"&&s&&i]).filter(Boolean).join(" ")}var bn={...Mt,challenged:e("You have been challenged."),deadline_near:e("Your time is running out."),group_invited:e("You are invited to a group."),invited:e("You are invited to a game."),ladder_invited:e("You are invited to a ladder."),paired:e("A ladder game has started."),take_back_asked:e("A player asks to take back their turn."),timed_out:kn.timed_out,vacation_ended:e("Your vacation has ended, and a game waits for you.")};async function Tn(t){let o=t.tournament_name??t.ladder_name;if(bn[t.type]||!o)return bn[t.type];let n=t.text?Pa(Se(t)):await Ia(t);return n&&e("{name}: {news}",{name:o,news:n})}async function Ia(t){if(t.type==="round_started")return e("Your next game has started.");if(t.game_id||!(t.tournament_id||Te(t)))return"";let{heading:o,needsMe:n}=le(t,await $n(t));return n||!Te(t)?o:""}function Pa(t){let o=[...t];return o.length>vn?`${o.slice(0,vn).join("")}…`:t}var Na=40,La=5,Sn=100,On=0;async function An({signal:t,isReload:o}){if(!k())return V(401);await I.whenKnown(),I.whenAnyComes(Z,t);let[n,a]=await Promise.all([p("GET /v1/me/overview",{}),O()]),s=Number(n.last_notification_id);o||(On=s-n.unread_notifications);let i=String(Math.max(0,s-ut)),{items:l}=await p("GET /v1/me/notifications",{after:i,limit:ut}),m=Ra(l),[d,u]=await Promise.all([Ya(m),yn(m.map(({latest:f})=>f))]);!t.aborted&&l.some(({read:f})=>!f)&&I.markRead(m[0].latest.id);function h(f){let g=d.get(f.game_id??""),$=f.ladder_name??f.tournament_name;if(g){let{text:T,needsMe:w}=se(g);return{heading:T,subject:Ca(g,a,$),page:Y(f),needsMe:w}}if(f.game_id&&$)return{heading:e("You no longer have this seat"),subject:$,page:X(f)??void 0};if(f.game_id)return{heading:e("You gave up your seat"),subject:e("A private table")};if(f.type in Mt){let T=Y(f)===location.pathname?void 0:Y(f);return{heading:Mt[f.type],subject:e("Moderation"),page:T}}return f.type==="group_invited"?{heading:e("You were invited to a group"),subject:e("Groups"),page:"/groups"}:f.type==="server_restored"?{heading:e("The server was restored"),subject:e("Recent turns may be lost")}:{...le(f,u(f)),subject:$??""}}return{title:e("Inbox"),view:()=>r`
      <header class="heading">
        <h1>${e("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${e("Notifications")}</a>
      </header>
      ${U(m,f=>Ma(f,h(f.latest),d.get(f.latest.game_id??"")),e("Nothing yet. Turns, invitations and results will show here."))}
    `}}function Ra(t){let o=new Map;for(let n of t.toReversed()){let a=Y(n)==="/inbox"?n.type:Y(n),s=o.get(a)??{id:a,latest:n,fresh:[]};Number(n.id)>On&&s.fresh.unshift(n),o.set(a,s)}return[...o.values()].filter(({fresh:n},a)=>n.length||a<Na)}async function Ya(t){let o=t.flatMap(({latest:s})=>s.game_id??[]),n=[];for(;o.length;){let s=o.splice(0,Sn).join();n.push(p("GET /v1/games",{ids:s,limit:Sn}))}let a=(await Promise.all(n)).flatMap(({items:s})=>s);return new Map(a.map(s=>[s.id,s]))}function Ca(t,o,n){let[a,s]=[ft(o,t.title),Eo(t)];return n?e("{title} with {names}, in {competition}",{title:a,names:s,competition:n}):s?e("{title} with {names}",{title:a,names:s}):a}function Ma({latest:t,fresh:o},{heading:n,subject:a,page:s,needsMe:i},l){let m=o.length?o:[t],d=[...l?[_n(m,l)]:gn(m).filter(h=>h!==n),...m.map(Se).filter(Boolean).slice(-La)],u=r`
    <span class="lines">
      <b class=${i?"call":c}>${n}</b>
      <small>${a}</small>
      ${d.filter(Boolean).map(h=>r`<small class="told said" .textContent=${h}></small>`)}
    </span>
    <span class="lines end">
      ${o.length?r`<span class="pill bright">${e("New")}</span>`:c}
      <small>${He(t.at)}</small>
    </span>
  `;return s?r`<a class="row" href=${s}>${u}</a>`:r`<div class="row">${u}</div>`}async function xn({query:t}){let[o]=await Promise.all([O(),ht()]),n=await ie(o),a=new jo(o,t.get("title")),s=t.get("invite"),i=[{choice:s?"invite":"open"}],l=()=>n[a.title.key],m=()=>i.slice(0,a.title.max_players-1),d=({choice:g})=>["open","invite",...a.title.bot_levels].includes(g)?g:l().level;function u(g,$){let T=$+1,w=[R("open",j()?e("Anyone in my groups"):e("Anyone with the link")),R("invite",e("A player by name")),...a.title.bot_levels.map(M=>R(M,Pt(M)))],E=M=>{g.choice=M,x()},A=()=>i=m().filter(M=>M!==g);return r`
      <div class="seat-fields">
        ${$t(T)}
        <div class="stack">
          ${W(a.title.key,dt(e("Player {number}",{number:T+1}),`seats.${T}.kind`,w,{value:d(g),onChange:E}))}
          ${g.choice==="invite"?Ft(e("Their username"),`seats.${T}.username`,{value:$?null:s}):c}
        </div>
        ${m().length>=a.title.min_players?st("x",e("Remove player {number}",{number:T+1}),A):c}
      </div>
    `}async function h(g){let $=m().map(d).map((E,A)=>E==="invite"?{kind:E,username:g.text(`seats.${A+1}.username`)}:E==="open"?{kind:E}:{kind:"bot",level:E}),T={title:a.title.key,seats:[{kind:"me"},...$],options:qo(a.title,g),clock:Uo(g),visibility:g.isOn("public")?"public":"private",chat:g.isOn("chat")};await rt();let w=await p("POST /v1/games",{},T);await N(`/games/${w.id}`)}let f=()=>r`
    ${a.titleField()}
    <fieldset>
      <legend>${e("Your rivals")}</legend>
      ${Ge(m(),g=>g,u)}
      ${l().why?r`<small>${l().why}</small>`:c}
      ${m().length<a.title.max_players-1?b(e("Add a player"),()=>i=[...m(),{choice:l().level}],{kind:"quiet",icon:"plus"}):c}
    </fieldset>
    ${a.optionFields("presets")} ${Ho()} ${Ga(t.has("public"))}
    ${et(e("Allow chat"),"chat",{on:!0})}
  `;return{title:e("New game"),view:()=>r`
      <div class="narrow stack">
        <h1>${e("New game")}</h1>
        ${H()?r`<div class="card">${gt()}</div>`:C(f(),e("Create game"),h,{kind:"card long"})}
      </div>
    `}}function Ga(t){if(j()){let n=e("They will find it under Tables. Nobody else can see your games.");return et(e("Show it to my groups"),"public",{on:!0,hint:n})}let o=e("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.");return et(e("Public"),"public",{on:t,hint:o})}async function En({params:t}){let[o,n,a]=await Promise.all([p("GET /v1/players/{username}",{username:t.username}),O(),k()?L("GET /v1/me/blocks",{}):[]]),{username:s,account_id:i,away_until:l}=o,m={date:D(o.created_at)},u=a.some(w=>w.account_id===i)?q(e("Unblock"),()=>p("DELETE /v1/me/blocks/{username}",{username:s})):q(e("Block"),()=>p("PUT /v1/me/blocks/{username}",{username:s})),h=r`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:s})}"
      >${e("Invite")}</a
    >
    ${k()?u:c} ${Zt(o)}
  </div>`,f=({title:w,games:E,wins:A})=>r`
    <div class="row">
      ${wt(w,"thumbnail")}
      ${nt(ft(n,w),_("Won {wins} of {count} game","Won {wins} of {count} games",E,{wins:A}))}
    </div>
  `,g=w=>r`
    <a class="row" href=${je(w.ladder_id,s)}>
      ${nt(w.ladder_name,_("{count} game","{count} games",w.games))}<b
        >${nn(w)}</b
      >
    </a>
  `,$=w=>{let E=[w.season&&e("Season {number}",{number:w.season}),ft(n,w.title),_("{count} player","{count} players",w.players),D(w.at)];return r`
      <a
        class="row"
        href="/tournaments/${w.tournament_id}${w.season?`?stage=${w.season}`:""}"
      >
        ${S("trophy")}
        ${nt(r`<bdi>${w.tournament_name}</bdi>`,E.filter(Boolean).join(" · "))}
      </a>
    `},T=w=>r`
    <a class="row" href="/games/${w.game_id}">
      ${nt(ft(n,w.title),D(w.created_at))}
      <span>${e("{place} of {players}",{place:jt(w.rank),players:w.seats})}</span>
    </a>
  `;return{title:s,view:()=>r`
      <header class="heading wrapping">
        <div>
          <h1><bdi>${s}</bdi></h1>
          <p class="faint">
            ${o.bot_account?e("A program, playing since {date}.",m):e("Playing since {date}.",m)}
            ${l?e("On vacation until {date}.",{date:D(l)}):""}
          </p>
        </div>
        ${i===k()?.id?c:h}
      </header>
      ${U(o.records,f,e("No finished games yet."))}
      ${o.tournament_wins.length?r`<h2>${e("Tournaments won")}</h2>
              ${U(o.tournament_wins,$,"")}`:c}
      ${o.ratings.length?r`<h2>${e("Ladders")}</h2>
              ${U(o.ratings,g,"")}`:c}
      ${o.recent_games.length?r`<h2>${e("Recent games")}</h2>
              ${U(o.recent_games,T,"")}`:c}
    `}}var In=t=>r`<b>${t}</b>`;async function Pn({params:t}){let o=(await O()).find(({key:n})=>n===t.title);return!o||!(o.key in kt)?V(404):{title:e("How to play {title}",{title:o.name}),view:()=>r`
      <article class="card prose narrow">
        ${wt(o.key,"banner")}
        <h1>${o.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${o.key}">${e("Learn to play")}</a>
          ${b(e("Play a bot"),()=>Yt(o))}
        </div>
        ${kt[o.key].rules()}
        <h2>${e("Taking a turn")}</h2>
        <p>
          ${e("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${K("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:In})}
        </p>
        <p>
          ${K("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:In})}
        </p>
        <p>
          ${e("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var Ba=[R("anyone",e("Anyone")),R("groups",e("Only people in my groups")),R("nobody",e("Nobody"))];async function Nn(){let t=await p("GET /v1/me/privacy",{}),o=Q(async a=>{let s=a.text("invitations"),i=a.isOn("chat"),l={...s!==t.invitations&&{invitations:s},...i!==t.chat&&{chat:i}};await p("PATCH /v1/me/privacy",{},l),P(e("Saved."))}),n=[dt(e("Who may invite me"),"invitations",Ba.slice(j()?1:0),{value:t.invitations,hint:e("To a game, a rematch, a ladder or a tournament. You can still join by yourself.")}),et(e("Chat at tables"),"chat",{on:t.chat,hint:e("With this off, you send no messages and see none.")})];return()=>r`
    <section class="card">
      <h2>${e("Invitations and chat")}</h2>
      ${C(n,e("Save"),o)}
    </section>
  `}var Ln=({guardian_group_name:t})=>r`
  <section class="card" aria-label=${e("Kid mode")}>
    <h2>${e("Kid mode is on")}</h2>
    <p>
      ${e("You play with bots and with the people in your groups, and you chat in set phrases. Strangers cannot see your profile or your games.")}
    </p>
    <p class="faint">
      ${t?e("Only a leader of {group}, or whoever runs this site, can turn it off.",{group:t}):e("Only whoever runs this site can turn it off.")}
    </p>
  </section>
`;var Wa=[R("auto",e("As the device has it")),R("light",e("Light")),R("dark",e("Dark"))];async function Rn(){let[t,o,{mail:n},{items:a},s]=await Promise.all([mt(),L("GET /v1/me/blocks",{}),Ht(),p("GET /v1/me/revocations",{}),Ut()]),i=t.kid?await p("GET /v1/me/privacy",{}):null,l=({username:m,created_at:d})=>r`
    <div class="row">
      ${nt(m,e("Since {date}",{date:D(d)}))}
      ${q(e("Unblock"),()=>p("DELETE /v1/me/blocks/{username}",{username:m}),{kind:"small",label:e("Unblock {name}",{name:m})})}
    </div>
  `;return()=>r`
    <section class="card">
      <h2><bdi>${t.username}</bdi></h2>
      ${t.guest?r`<p>${e("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:c}
      <div class="actions">
        ${t.guest?r`<a class="button primary" href=${F("/sign-up")}>${e("Sign up")}</a>
                <a class="button" href="/sign-in">${e("Sign in")}</a>`:b(e("Sign out"),()=>Ve().then(()=>N("/")))}
        <a class="button quiet" href=${Dt(t.username)}>${e("My profile")}</a>
      </div>
      ${wo()}
      ${dt(e("Colours"),"theme",Wa,{value:ko(),onChange:_o})}
    </section>
    ${i?Ln(i):c} ${t.guest||t.kid?c:Zo(s)}
    ${t.guest||t.kid?c:Da(t,n)}
    ${t.guest?c:ja(t,a[0])}
    <section class="card">
      <h2>${e("Blocked players")}</h2>
      ${U(o,l,e("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Ha(t,!i?.guardian_group_name)}
  `}function Da({email:t,email_verified:o,pending_email:n},a){let s=n??(o?null:t)??"",i=Q(async h=>{await p("PUT /v1/me/email",{},{email:h.text("email")||null,password:h.exact("password")}),h.clear(),P(e("Saved."))}),l=async()=>{await p("POST /v1/me/email/resend",{}),P(a==="sent"?e("A new link is on its way."):e("The host has a new link for you."))},[m,d]=a==="sent"?[e("Open the link that was sent to {address}.",{address:s}),e("Send it again")]:[e("Ask the host for the link that confirms {address}.",{address:s}),e("Make a new link")],u=[Ft(e("Email address"),"email",{type:"email",value:n??t,optional:!0,autocomplete:"email"}),It("current",e("Your password"))];return r`
    <section class="card">
      <h2>${e("Email")}</h2>
      ${a==="sent"?c:r`<p class="faint">${e("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${s&&a!=="none"?r`<p class="note">
              <span>${m}</span>
              ${b(d,l,{kind:"small"})}
            </p>`:c}
      ${C(u,e("Save address"),i,{button:""})}
    </section>
  `}function ja({username:t},o){let n=Q(async s=>{await p("PUT /v1/me/password",{},{password:s.exact("password"),new_password:s.exact("new_password")}),s.clear(),P(e("Your password is changed, and your other devices are signed out."))}),a=[r`<input hidden autocomplete="username" value=${t} />`,It("current",e("Current password")),It("new",e("New password"),"new_password")];return r`<section class="card">
    <h2>${e("Password")}</h2>
    <p class="faint">
      ${e("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${C(a,e("Change password"),n,{button:""})}
    ${o?qa(o):c}
  </section>`}function qa({at:t,devices:o,personal_tokens:n,apps:a=[],webhooks:s,email_addresses:i,second_factor:l}){let m={[e("Devices signed out")]:o,[e("Personal tokens revoked")]:n,[e("Apps disconnected")]:a,[e("Webhooks removed")]:s,[e("Email addresses dropped")]:i,[e("Switched off")]:l?[e("Second factor")]:[]},d=Object.entries(m).filter(([,h])=>h.length),u=([h,f])=>r`<div class="row">${nt(h,ct(f))}</div>`;return r`<h3>${e("Last changed on {date}",{date:D(t)})}</h3>
    ${U(d,u,e("There was nothing to revoke."))}`}function Ha({guest:t},o){let n={title:e("Delete your account?"),text:e("You resign your running games, and your name and messages go. Hand over any ladder or tournament that you organise first. This cannot be undone."),yes:e("Delete for good"),fields:t?void 0:It("current")},a=async s=>{await Qe(s.exact("password")||null),await N("/")};return r`
    <section class="card">
      <h2>${e("Your data")}</h2>
      <div class="actions">
        ${b(e("Download it all"),()=>po(Ke("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${o?b(e("Delete account"),()=>bt(n,a)):c}
      </div>
    </section>
  `}async function Cn(t){let[{mail:o,types:n},a,s]=await Promise.all([Ht(),rn(null),mt()]);tt(t);let i=a.find(({id:$})=>$===so()),l=a.find(({kind:$})=>$==="email"),m=o!=="sent",d={enable:ro,on:e("Turn on push"),off:e("Turn off push")},u={enable:()=>l?Ae(l,{active:!0}):p("POST /v1/me/channels",{},{kind:"email"}),on:e("Turn on email"),off:e("Turn off email"),isOnlyKept:m},h=$=>r`<a href="/settings/account">${$}</a>`,f=()=>r`
    <section class="card" aria-label=${e("By email")}>
      <h2>${e("By email")}</h2>
      ${m?r`<p class="note">${e("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:c}
      ${s.email_verified?Yn(l,n,u):r`<p class="faint">
              ${K("First add and confirm an address, under <link>Account</link>.",{link:h})}
            </p>`}
    </section>
  `,g=()=>r`
    <section class="card" aria-label=${e("To a webhook")}>
      <h2>${e("To a webhook")}</h2>
      <p class="faint">${e("For Discord, Slack or a program of your own.")}</p>
      ${cn(a)}
    </section>
  `;return()=>r`
    <section class="card" aria-label=${e("On this device")}>
      <h2>${e("On this device")}</h2>
      ${ao()?Yn(i,n,d):r`<p class="faint">
              ${e("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${o==="none"||s.kid&&!s.email_verified?c:f()}
    ${s.kid?c:g()}
  `}var Ae=({id:t},o)=>p("PATCH /v1/me/channels/{channel_id}",{channel_id:t},o),Oe=({types:t},o)=>t?.includes(o)??!0;function Yn(t,o,{enable:n,on:a,off:s,isOnlyKept:i}){if(!t?.active)return r`
      ${i?c:r`<p class="faint">${e("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${t?.last_error?r`<p>${be(t)}</p>`:c}
      <div class="actions">${q(a,n,{kind:"primary"})}</div>
    `;let l=Q(async d=>{await Ua(t,o,d.all("types")),P(e("Saved."))}),m=Object.entries(o).map(([d,u])=>et(u,"types",{value:d,on:Oe(t,d)}));return r`
    <p>${e("It is on.")} ${be(t,i)}</p>
    <div class="actions">
      ${q(s,()=>Ae(t,{active:!1}))} ${ln(t)}
    </div>
    <details>
      <summary>${e("Choose what to hear of")}</summary>
      ${C(m,e("Save"),l,{kind:"tight"})}
    </details>
  `}async function Ua(t,o,n){let a=(await L("GET /v1/me/channels",{})).find(({id:l})=>l===t.id)??t,s=Object.keys(o),i=s.filter(l=>n.includes(l)===Oe(t,l)?Oe(a,l):n.includes(l));await Ae(t,{types:i.length<s.length?i:null})}var Mn=pe;async function Gn(t){let o=await p("GET /v1/me/vacation",{}),{away_until:n,bank_seconds:a,max_seconds:s,refill_seconds_per_day:i}=o;tt(t);let l={left:he(a),most:he(s)},m=n?e("Away until {when}",{when:Ue(n)}):e("Going away?");return()=>r`
    <section class="card">
      <h2>${m}</h2>
      <p>
        ${e("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${n?e("After this one you have {left} left, of at most {most}.",l):e("You have {left} left, of at most {most}.",l)}
        ${_("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(fe/i))}
        <progress value=${a/s}></progress>
      </label>
      ${za(o)}
    </section>
  `}function za({away_until:t,bank_seconds:o}){if(t){let s=()=>p("DELETE /v1/me/vacation",{});return r`<div class="actions">
      ${q(e("I am back"),s,{kind:"primary"})}
    </div>`}if(o<Mn)return r`<p class="note">
      ${e("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let n=Q(s=>p("PUT /v1/me/vacation",{},{seconds:s.seconds("seconds"),only_if_present:!0})),a=go(e("Time away"),"seconds",{units:[fe,pe],min:Mn,max:o,optional:!0,hint:e("Leave it empty to use all that you have. Coming back early returns the rest.")});return C(a,e("Start vacation"),n)}var Fa=[["account",e("Account"),Rn],["notifications",e("Notifications"),Cn],["privacy",e("Privacy"),Nn],["safety",e("Safety"),async()=>(await ke()).safetySection()],["vacation",e("Vacation"),Gn],["apps",e("Apps"),async()=>(await ke()).appsSection()],["tokens",e("Tokens"),zo]],Bn=()=>Fa.filter(([t])=>t!=="tokens"||!j());async function xe({params:{section:t="account"},signal:o}){let[,n,a]=Bn().find(([l])=>l===t)??[];if(!n||!a)return V(404);if(!k())return V(401);let s=await a(o),i=Bn().map(([l,m])=>r`<a href="/settings/${l}" aria-current=${l===t?"page":c}
        >${m}</a
      >`);return{title:n,view:()=>r`
      <div class="narrow stack">
        <h1>${e("Settings")}</h1>
        <nav class="tabs" aria-label=${e("Settings")}>
          ${i}<a href="/groups">${e("Groups")}</a>
        </nav>
        ${s()}
      </div>
    `}}async function Wn({signal:t}){let[o,n,a]=await Promise.all([O(),At("GET /v1/games",{status:"open",limit:50}),At("GET /v1/games",{visibility:"public",status:"running",limit:10})]);tt(t);let s=j()?e("Nobody in your groups is waiting. Open a table, and they can join it."):e("Nobody is waiting. Open a table, and others can join it."),i=()=>r`
    <h2>${e("Games to watch")}</h2>
    ${_t(a.items,o,e("No public game is being played now."))} ${Et(a)}
  `;return{title:e("Tables"),view:()=>r`
      <header class="heading">
        <h1>${e("Tables")}</h1>
        <a class="button primary" href="/new?public">${S("plus")}${e("Open a table")}</a>
      </header>
      ${_t(n.items.filter(Ka),o,s)} ${Et(n)}
      ${j()?c:i()}
    `}}var Ka=t=>Rt(t)>0&&(t.visibility==="public"||t.you===null&&!ot(t));var Va=100,Dn=({story:t,lines:o})=>r`
  <div class="feed" role="group" aria-label=${e("The latest moves")} tabindex="0">
    <ol class="log">
      ${t.slice(-Va).map(n=>{let{seat:a,text:s,isUndone:i}=n;return r`<li
          class="${a===null?"milestone":""} ${o.includes(n)?"new":""}"
        >
          ${a===null?c:$t(a)}
          ${i?r`<s>${s}</s> <small>${e("taken back")}</small>`:r`<span>${s}</span>`}
        </li>`})}
    </ol>
  </div>
`;var Gt=(t,o,n)=>r`<a class="button" href=${t}>${S(o)}${n}</a>`;function jn(t,o,n){let{game:a}=t;return r`
    <div class="menu">
      <div class="actions">
        ${Gt(`/rules/${o.key}`,"book-open",e("Rules"))}
        ${Gt(`/learn/${o.key}`,"lightbulb",e("Learn to play"))}
        ${Gt(`/games/${a.id}/replay`,"history",e("Replay"))}
        ${a.ladder_id?Gt(`/ladders/${a.ladder_id}`,"trophy",e("Ladder")):c}
        ${a.tournament_id?Gt(`/tournaments/${a.tournament_id}`,"trophy",e("Tournament")):c}
        ${a.visibility==="public"?tn(`/games/${a.id}`,o.name):c}
        ${t.isPlaying?[Co(t,n),Xa(t,n)]:c}
      </div>
      <ul class="plain">
        ${a.seats.map(s=>{let i=yt(a,s.seat),l=s.time_outs?_("{count} time-out","{count} time-outs",s.time_outs):"";return r`<li>
            ${s.username?r`<a href=${Dt(s.username)}>${i}</a>`:i}
            <small>${Jt(s)??l}</small>
            ${s.bot_level?c:Zt(s,a.id)}
          </li>`})}
      </ul>
      ${Ee(a,o)}
    </div>
  `}var Ee=(t,o)=>Do([[e("Clock"),ze(t.clock)],[e("If it runs out"),Ja(t.time_outs_to_forfeit)],[e("Take-backs"),t.allows_take_backs?e("Allowed, unless something hidden has been seen since"):e("Not allowed")],[e("Who can watch"),Qa(t)],...Ao(o,t.options),...t.seeded?[[e("Deal"),e("May be known: chosen, or restored from a backup")]]:[]]);function Qa({sealed:t,visibility:o,creator_id:n}){return t?e("Only the players, until the round ends"):o==="public"?e("Anyone"):n?e("Only the players"):e("Only members and organisers")}var Ja=t=>_("You forfeit","A bot plays that turn. After {count} times you forfeit",t);function Xa(t,o){let n={title:e("Resign this game?"),text:t.game.seats.length>2?e("You will rank below everyone who stays. If others play on, a bot takes your seat."):e("The game ends, and you lose it."),yes:e("Resign")},a=async()=>{t.accept(await p("POST /v1/games/{game_id}/resign",t.where)),o()};return b(e("Resign"),()=>bt(n,a),{icon:"flag"})}var Ie=({tournament_id:t,cancel_reason:o})=>!!t||o==="reseated";async function qn(t){let o={},n=Wt(async()=>{let{game:s}=t;s.status==="running"||!Ie(s)||!t.mySeat||(I.whenAnyComes(a,t.signal),o=await(s.tournament_id?Za(s.tournament_id,s):ts(s)),x())}),a=()=>{Bt(n,t.signal).catch(()=>{})};return t.listeners.push(({type:s})=>{(s==="game_finished"||s==="game_cancelled")&&t.refresh().then(a)}),await n(),{view(){let{game:s}=t,{note:i,gameId:l}=o,m=s.cancel_reason==="reseated",d=r`<a class="button primary" href="/games/${l}"
        >${m?e("The new game"):e("Next game")}</a
      >`,u=r`<a class="button ${l?"":"primary"}" href=${X(s)}
        >${s.tournament_id?e("Tournament"):e("Ladder")}</a
      >`;return r`
        ${i?r`<p class="note" role="status">${i}</p>`:c}
        ${W(l,r`<div class="actions">${l?d:c}${u}</div>`)}
      `}}}async function Za(t,o){let{your_game_id:n,you:a,status:s}=await p("GET /v1/tournaments/{tournament_id}",{tournament_id:t});return n&&n!==o.id?{gameId:n}:s==="finished"?{note:e("The tournament has finished.")}:s!=="running"?{}:a?.status==="active"?{note:e("Any next game will show here.")}:{note:e("You are no longer in the tournament.")}}async function ts(t){let o={ladder_id:t.ladder_id??"",mine:!0,status:"running"},n=({account_id:i})=>t.seats.some(l=>l.account_id===i),{items:a}=await p("GET /v1/games",o);return{gameId:a.find(i=>i.created_at>t.created_at&&i.seats.every(n))?.id}}var[es,os]=["(min-width: 900px) and (min-height: 600px)","Escape"],Pe=()=>matchMedia(es).matches,ce=class{#t=null;constructor(o,n){this.usual=o,n.addEventListener("abort",()=>ge(this.close))}open(o){this.#t=o,Pe()||fo(this.close),x()}isOpen(o){return this.#t===o}close=()=>{this.#t=null,ge(this.close),x()};tab(o){let n=this.#e===o,a=n?0:o.unread?.()??0,s=a?_("{panel}, {count} unread","{panel}, {count} unread",a,{panel:o.name}):o.name,i=()=>this.isOpen(o)?this.close():this.open(o);return r`<span class="tab">
      ${st(o.icon,s,i,{pressed:n})}
      ${a?r`<span class="count" aria-hidden="true">${a}</span>`:c}
    </span>`}view(){let o=this.#e;if(!o)return c;let n=a=>a.key===os&&this.close();return r`
      <section class="panel" aria-label=${o.name} @keydown=${n}>
        <header>
          <h2>${o.name}</h2>
          ${st("x",e("Close"),this.close)}
        </header>
        ${o.view()}
      </section>
    `}get hidesTheBoard(){return this.#t!==null&&!Pe()}get#e(){return this.#t??(Pe()?this.usual():null)}};async function Hn(t){let o=null,n=t.game.rematch_id,a=Wt(async()=>{!n||!t.mySeat||(I.whenAnyComes(s,t.signal),o=await p("GET /v1/games/{game_id}",{game_id:n}),x())}),s=()=>{Bt(a,t.signal).catch(()=>{})};t.listeners.push(u=>{u.type==="rematch_offered"&&(n=u.data.game_id,s())}),await a();let i=u=>()=>u().finally(a),l=u=>N(`/games/${u.id}`),m=b(e("Rematch"),i(()=>p("POST /v1/games/{game_id}/rematch",t.where).then(l)),{kind:"primary"});function d(u){let h=r`<a class="button primary" href="/games/${u.id}"
      >${e("Go to the rematch")}</a
    >`,f=i(()=>ae(u));if(u.status==="cancelled")return[e("The rematch is off. {reason}.",{reason:te(u)}),m];if(u.status==="finished")return[e("The rematch has been played."),h];if(u.status==="running")return[e("The rematch has started."),h];if(!ot(u))return[e("The rematch waits for {names}.",{names:ct(ee(u))}),h,b(Lt(u)?e("Call it off"):e("Decline"),f)];let g=u.seats.find(T=>T.account_id===u.creator_id)?.username??"",$=i(()=>ne(u).then(l));return[`${e("{name} offers a rematch.",{name:g})} ${oe(u)}`,b(e("Accept"),$,{kind:"primary"}),b(e("Decline"),f)]}return{view(){if(!t.mySeat||t.game.status==="running"||n&&!o)return c;if(!t.game.allows_rematch)return c;let[u,...h]=o?d(o):["",m];return r`
        ${u?r`<p class="note" role="status">${u}</p>`:c}
        ${W(u,r`<div class="actions">${h}</div>`)}
      `}}}function Un(t,o){let n=t.annulled?null:t.result,a=t.you!==null&&n&&Nt(t)[t.you]===1,s=t.result?e("The game counts for nothing."):e("The game has no result.");return r`
    <section class="ending ${a?"won":""}" aria-label=${e("Result")}>
      <h2 role="status">${a?S("trophy"):c}${Io(t)}</h2>
      ${t.sealed?r`<p class="faint">${e("Other tables are still playing these deals. The hidden cards and the review open when the round ends.")}</p>`:c}
      ${n?ns(t,n,o):r`<p>${s} ${No(t)}</p>`}
    </section>
  `}function ns(t,{reason:o},n){let{correction:a}=t,s=Nt(t),i=n.resultColumns(t,t.state),l=t.seats.toSorted((m,d)=>s[m.seat]-s[d.seat]);return r`
    <p class="faint">${Po(t,o)} ${n.resultNote?.(t,t.state)}</p>
    ${a?r`<p>${vt("result_corrected",a.reason)}</p>`:c}
    <table>
      <thead>
        <tr>
          <th>${e("Place")}</th>
          <th>${e("Player")}</th>
          ${i.map(({heading:m})=>r`<th class="number">${m}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${l.map(m=>r`<tr>
              <td>${jt(s[m.seat])}</td>
              <th scope="row">${yt(t,m.seat)} <small>${Jt(m)}</small></th>
              ${i.map(({cells:d})=>r`<td class="number">${d[m.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function Ne(t){if(k()?.guest??!0)return;let{last_notification_id:o}=await p("GET /v1/me/overview",{}),n=String(Math.max(0,Number(o)-ut)),{items:a}=await p("GET /v1/me/notifications",{after:n,limit:ut});return a.findLast(({type:s,game_id:i})=>s==="player_substituted"&&i===t)}var zn=({text:t})=>e("The organiser has given your seat to a substitute. Reason: {reason}",{reason:t??""}),Fn=(t,o="")=>r`<a class="button ${o}" href=${X(t)}
    >${t.tournament_id?e("Tournament"):e("Ladder")}</a
  >`,Kn=t=>r`
  <div class="note compact">
    <span role="alert">${zn(t)}</span>${Fn(t,"small")}
  </div>
`,Vn=t=>zt(e("You no longer have this seat"),`${e("Only its players can open this game until the round ends.")} ${zn(t)}`,Fn(t,"primary"));async function Qn({params:{code:t},signal:o}){let[n,a]=await Promise.all([p("GET /v1/join/{code}",{code:t}).catch(as),O(),ht()]);if(!n)return zt(e("This link is no longer open"),e("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."),k()?c:r`<a class="button" href=${F("/sign-in")}
            >${e("Sign in, if it is for your group")}</a
          >`);let s=a.find(({key:m})=>m===n.title),i=()=>N(`/games/${n.id}`,{replace:!0});(n.you!==null||ot(n))&&!o.aborted&&i(),n.status==="open"&&tt(o);let l=async()=>{await rt(),await p("POST /v1/join/{code}",{code:t}).catch(ss),await i()};return{title:e("An invitation"),view:()=>Xn(n,s,l)}}function as(t){if(t instanceof qt&&t.status===404)return null;throw t}async function ss(t){throw await Z(),t}function Jn({game:t,mySeat:o},n,a){if(t.status!=="open"||!o)return Xn(t,n,async()=>{await rt(),await ne(t),await N(location.pathname)});let s={date:D(t.expires_at??""),names:ct(ee(t))},i=Rt(t)||ot(t)?e("The game starts when every seat is taken. The table is open until {date}.",s):e("Waiting for {names} to accept. The table is open until {date}.",s),l=r`<section class="card talk">
    <h2>${e("Chat")}</h2>
    ${a.view()}
  </section>`;return it(t,n,i,rs(t),l)}function Xn(t,o,n){let a=r`<a class="button" href="/new?title=${o.key}">${e("Start another")}</a>`;if(en(t)){let l=e("This table closed before its game began. {reason}.",{reason:te(t)});return it(t,o,l,St(a))}if(t.status!=="open"){let l=t.status==="running"?e("Every seat was taken, and the game has started."):e("This table's game is over."),m=r`<a class="button primary" href="/games/${t.id}">${e("See the game")}</a>`;return it(t,o,l,St(m,a))}let s=r`<p class="faint">${oe(t)}</p>`;if(ot(t)){let l=b(e("Decline"),()=>Zn(t)),m=St(b(e("Accept"),n,{kind:"primary"}),l);return it(t,o,e("A seat is kept for you."),[s,m])}if(!Rt(t))return it(t,o,e("Every seat is taken, or kept for someone."),St(a));if(H())return it(t,o,e("This table has room for you."),gt());let i=K("You will play as a guest. Or <link>sign in</link> first.",{link:l=>r`<a href=${F("/sign-in")}>${l}</a>`});return it(t,o,e("This table has room for you."),[s,St(b(e("Take a seat"),n,{kind:"primary"})),k()?c:r`<p class="faint">${i}</p>`])}var Zn=t=>ae(t).then(()=>N("/"));function rs(t){let o=t.join_url&&`${location.origin}/join/${t.join_url.split("/").at(-1)}`,n=Lt(t)?{title:e("Call off this table?"),text:e("It closes for everyone, and its link and invitations stop working."),yes:e("Call off")}:{title:e("Leave this table?"),text:o?e("Someone else can then take your seat."):e("If everyone here was invited by name, the table closes for all of them."),yes:e("Leave")},a=()=>navigator.share({url:o??""}).catch(()=>{}),s=Lt(t)?e("Call off the table"):e("Leave");return r`
    ${o?r`<h2>${e("Invite with this link")}</h2>
            ${uo(e("Invitation link"),o)}`:c}
    ${St(o&&"share"in navigator?b(e("Share"),a,{kind:"primary"}):c,b(s,()=>bt(n,()=>Zn(t))))}
  `}var St=(...t)=>r`<div class="actions">${t}</div>`;function is(t,{status:o}){return o==="declined"?e("Declined"):t.status!=="open"||o==="open"?"":o==="invited"?e("Invited"):e("Ready")}var it=(t,o,n,a,s)=>r`
  <div class="narrow stack">
    <header>
      <h1>${o.name}</h1>
      <p class="faint" role="status">${n}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${e("Seats")}>
        ${t.seats.map(i=>r`<li>${yt(t,i.seat)}<small>${is(t,i)}</small></li>`)}
      </ul>
      ${a}
    </section>
    ${s}
    <section class="card">
      <h2>${e("At this table")}</h2>
      ${Ee(t,o)}
      <a href="/rules/${o.key}">${e("Read the rules")}</a>
      <a href="/learn/${o.key}">${e("New to it? Learn by playing")}</a>
    </section>
  </div>
`;var ta=(t,o)=>[ls(t),cs(t),ms(t),us(t,o)],ea=({events:t})=>t.filter(o=>o.type==="organiser_ruled");function ls(t){if(!t.game.clocks_paused||t.game.status!=="running")return c;let o=ea(t).findLast(({data:n})=>n.ruling==="clocks_paused")?.data.reason;return r`<div class="note compact">
    <span role="status"
      >${e("The clocks are paused, but you can play on.")}
      ${o?e("Reason: {reason}",{reason:o}):""}</span
    >
  </div>`}function cs(t){let{game:o,mySeat:n,drafts:a}=t,s=ea(t).at(-1);if(!s||!n)return c;let{ruling:i,reason:l}=s.data,m=i==="clocks_paused"||i==="result_corrected",d=o.status==="running"?n.last_turn_seq:0;return m||s.seq<=Math.max(d,a.get("ruling-seen")??0)?c:Le(vt(i,l),()=>a.set("ruling-seen",s.seq),"")}var Le=(t,o,n="warning")=>r`
  <div class="note compact ${n}">
    <span role="alert">${t}</span>${st("x",e("Dismiss"),o)}
  </div>
`;function ms({game:t}){let o=to(t.id);return o?Le(o,()=>eo(t.id)):c}function us({game:t,isPlaying:o,drafts:n},{lines:a}){let s=a.filter(({seq:d,events:u})=>u[0].type==="timed_out"&&d>(n.get("time-out-seen")??0)),i=(s.find(d=>d.seat===t.you)??s.at(-1))?.seat??-1;if(!o||t.seats[i]?.status!=="playing")return c;let l=t.time_outs_to_forfeit-t.seats[i].time_outs,m=i===t.you?_("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",l):_("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",l,{name:xo(t,i)});return Le(m,()=>n.set("time-out-seen",s[s.length-1].seq))}async function oa(t){try{return await ds(t)}catch(o){let a=o instanceof qt&&o.status===404&&await Ne(t.params.id);if(!a)throw o;return Vn(a)}}async function ds({params:t,signal:o}){let[n]=await Promise.all([p("GET /v1/games/{game_id}",{game_id:t.id}),O()]),[{title:a,client:s,map:i},l]=await Promise.all([Bo(n),Go.open(n,o)]),m=!l.mySeat&&l.events.some(({type:y})=>y==="seat_moved"),[d,u,h]=await Promise.all([Hn(l),qn(l),m&&Ne(n.id)]),f=s.play(l,i),[g,$]=[new sn(l),new Tt(l,s,i)],T={name:e("Chat"),icon:"message-circle",view:()=>g.view(),unread:()=>g.unread},w={name:e("Moves"),icon:"history",view:()=>Dn($)},E={name:e("Game menu"),icon:"ellipsis-vertical",view:()=>jn(l,a,A.close)},A=new ce(()=>l.hasCompany&&l.game.chat!=="off"?T:w,o);l.listeners.push(({type:y})=>{["game_finished","game_cancelled"].includes(y)&&(A.isOpen(E)&&A.close(),A.hidesTheBoard&&P(e("The game is over.")))});let M=()=>r`
    ${Un(l.game,s)} ${f.dock()}
    <div class="actions closing">
      ${Ie(l.game)?u.view():d.view()}
      <a class="button" href="/games/${l.game.id}/replay"
        >${l.game.result&&!l.game.sealed?e("Review"):e("Replay")}</a
      >
    </div>
  `;function ue(){let{game:y}=l,G=[l.hasCompany?A.tab(T):c,A.tab(w),A.tab(E)];return r`
      <div class="table ${y.status==="running"?"":"over"}">
        ${Qt(...ps(y),pt(a),Oo(a,y),[fs(y),G])}
        <div class="banners">
          ${h?Kn(h):c} ${Yo(l)}
          ${ta(l,$)}
        </div>
        ${A.view()} ${Xt(y,y.state,y.waiting_on,s)}
        ${$.view(()=>A.open(w))} ${We(()=>Vt(f.scene($.news)))}
        <section class="dock" aria-label=${e("Your move")}>
          ${y.status==="running"?f.dock():M()}
        </section>
        ${f.overlay?.()}
      </div>
    `}return{title:a.name,get fullScreen(){return l.game.state!==null},async tellsOf({type:y,game_id:G,tournament_id:J}){return y==="round_started"?l.game.status!=="running"&&l.mySeat!==null&&J===l.game.tournament_id:y!=="invited"?!1:(await l.refresh(),G===l.game.rematch_id)},view:()=>l.game.state?ue():Jn(l,a,g)}}var ps=({tournament_id:t})=>t?[`/tournaments/${t}`,e("Back to the tournament")]:["/",e("My games")];function fs(t){let o=Ro(t);if(!o.length)return c;let n=_("{count} other game waits for you","{count} other games wait for you",o.length);return r`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${o[0].id}"
      aria-label=${n}
      title=${n}
    >
      ${S("layers")}
    </a>
    <span class="count" aria-hidden="true">${o.length}</span>
  </span>`}var na={"/":fn,"/new":xn,"/tables":Wn,"/join/:code":Qn,"/games/:id":oa,"/games/:id/replay":Wo,"/games/:id/mistakes/:version":v("openMistake"),"/puzzles/:title":v("openPuzzle"),"/puzzles/:title/:id":v("openPuzzle"),"/records":v("openRecords"),"/records/replay":v("openRecordedGame"),"/ladders":v("openLadders"),"/ladders/new":v("openNewLadder"),"/ladders/:id":v("openLadder"),"/ladders/:id/organise":v("openOrganising"),"/ladders/:id/members/:username":v("openMember"),"/tournaments":v("openTournaments"),"/tournaments/new":v("openNewTournament"),"/tournaments/:id":v("openTournament"),"/tournaments/:id/settings":v("openTournamentSettings"),"/tournaments/:id/organise":v("openTournamentOrganising"),"/invitation/:code":v("openInvitationLink"),"/groups":v("openGroups"),"/groups/:id":v("openGroup"),"/imports/:id":v("openImport"),"/players/:username":En,"/inbox":An,"/settings":xe,"/settings/:section":xe,"/admin":v("openAdmin"),"/admin/:section":v("openAdmin"),"/admin/:section/:item":v("openAdmin"),"/rules/:title":Pn,"/learn/:title":dn,"/oauth/authorize":v("openAuthorization"),"/device":v("openDeviceApproval"),"/sign-in":Qo,"/sign-up":Jo,"/about":v("openAbout"),"/about/:document":v("openAbout"),"/setup":v("openSetup"),"/setup/:step":v("openSetup"),"/forgot-password":Xo};var hs=$o("icons/icon.svg"),me={"/ladders":e("Ladders"),"/tournaments":e("Tournaments")},Re=!1;lt(()=>Re=!1);function aa(){let{page:t,key:o,isLoading:n}=xt(),a=I.gamesAwaitingMe().length,s=ve(),i=t?e("{page} · {site}",{page:t.title,site:s}):s;return document.title=a?`(${a}) ${i}`:i,r`
    ${t&&!t.fullScreen?ws(a):c}
    <div class="loading" ?hidden=${!n}></div>
    <main class=${t?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${t&&!t.fullScreen?Fo():c}
      ${t&&location.pathname in me?$s():c}
      ${W(o,t?.view())} ${t&&!t.fullScreen?Ko():c}
    </main>
    <div class="notices" role="status">
      ${qe()?r`<p class="toast">${S("wifi-off")} ${e("Reconnecting…")}</p>`:c}
      ${Ce()&&!Re&&!t?.tellsOfSigningOut?gs():c}
      ${Xe()}
    </div>
  `}async function sa(t){let o=Y(t),n=o!==location.pathname&&await Tn(t);n&&(await xt().page?.tellsOf?.(t)||P(n,o))}function gs(){let t=()=>{Re=!0,x()};return r`<p class="toast">
    <span>${e("You have been signed out.")}</span>
    <a href=${F("/sign-in")}>${e("Sign in")}</a>
    <button aria-label=${e("Dismiss the message")} @click=${t}>${S("x")}</button>
  </p>`}function ws(t){return r`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${hs} alt="" width="32" height="32" /><bdi>${ve()}</bdi></a
      >
      ${Vo()}
      <nav aria-label=${e("Main")}>
        ${Ot("/","house",at("the home page, in a short tab","Play"),t)}
        ${Ot("/tables","users",e("Tables"))}
        ${Ot("/ladders","trophy",at("a short tab","Compete"))}
        ${k()?[Ot("/inbox","bell",e("Inbox"),I.unread),Ot("/settings","settings",e("Settings"))]:Ot("/sign-in","user",e("Sign in"))}
      </nav>
    </header>
  `}var $s=()=>r`
  <nav class="tabs" aria-label=${e("Ways to compete")}>
    ${Object.entries(me).map(([t,o])=>r`<a href=${t} aria-current=${t===location.pathname?"page":c}>${o}</a>`)}
  </nav>
`;function Ot(t,o,n,a=0){let s=`/${location.pathname.split("/")[1]}`,i=s===t||s in me&&t in me;return r`
    <a href=${t} aria-current=${i?"page":c}>
      ${S(o)}<span>${n}</span>
      ${a?r`<span class="count">${a>99?"99+":a}</span>`:c}
    </a>
  `}var ra=1e3,ys=6e5;To();Kt();mo();Be(aa);var Ye=ho(na);Je(sa);Ze();lt(({here:t})=>t?x():Z());lt(()=>lo()?.private&&co().catch(()=>{}));lt(Kt);addEventListener("resize",x);setInterval(()=>document.hidden||De(),ra);Ye.then(()=>k()&&mt().then(Kt)).then(x,()=>{});Ye.then(vs);Ye.then(bs).then(io).catch(()=>{});function vs(){let t=0;function o(){!(!document.hidden&&!xt().page?.fullScreen)||Date.now()<t+ys||(t=Date.now(),Ut().catch(()=>{}))}o(),setInterval(o,ra)}async function bs(){let t="/service-worker.js",{trustedTypes:o}=window,n=o?.createPolicy("service-worker",{createScriptURL:()=>t});await navigator.serviceWorker.register(n?.createScriptURL("")??t)}
