// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
var Dn="trunkline.",Yn=new Map;function at(e){if(Yn.has(e))return Yn.get(e);try{return JSON.parse(localStorage.getItem(Dn+e)??"null")}catch{return null}}function it(e,t){try{t===null?localStorage.removeItem(Dn+e):localStorage.setItem(Dn+e,JSON.stringify(t)),Yn.delete(e)}catch{Yn.set(e,t)}}function Hn(e){let t=(n,s)=>n.flatMap(r=>r.startsWith(s)?r.slice(s.length):[]);try{return t(Object.keys(localStorage),Dn+e)}catch{return t([...Yn.keys()],e)}}var Ga=e=>Hn("").filter(t=>t.includes(e));function Ua(e,t){for(let n of Ga(e)){let s=n.replace(e,t);it(s,at(s)??at(n)),it(n,null)}}function Fa(e,t){addEventListener("storage",({key:n})=>(n===null||n===Dn+e)&&t())}function cr(e){for(let t of Ga(e))it(t,null)}var lr=at("credentials"),qa=[],Va=!1;Fa("credentials",()=>Ka(at("credentials"),!1));var Me=()=>lr,$o=()=>Va;function Xt(e,t=!0){it("credentials",e),Ka(e,t)}function Ut(e){qa.push(e)}function Ka(e,t){let n=e?.token!==lr?.token;if(n&&(Va=!e&&!t),lr=e,n)for(let s of qa)s({here:t})}var ur=globalThis,Ja=e=>e,vo=ur.trustedTypes,Za=vo?vo.createPolicy("lit-html",{createHTML:e=>e}):void 0,dr="$lit$",Qt=`lit$${Math.random().toFixed(9).slice(2)}$`,pr="?"+Qt,tu=`<${pr}>`,Ce=document,Wn=()=>Ce.createComment(""),Gn=e=>e===null||typeof e!="object"&&typeof e!="function",hr=Array.isArray,ni=e=>hr(e)||typeof e?.[Symbol.iterator]=="function",mr=`[ 	
\f\r]`,jn=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,za=/-->/g,Xa=/>/g,Ne=RegExp(`>|${mr}(?:([^\\s"'>=/]+)(${mr}*=${mr}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Qa=/'/g,ti=/"/g,oi=/^(?:script|style|textarea|title)$/i,fr=e=>(t,...n)=>({_$litType$:e,strings:t,values:n}),l=fr(1),S=fr(2),cf=fr(3),wt=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),ei=new WeakMap,Pe=Ce.createTreeWalker(Ce,129);function si(e,t){if(!hr(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Za!==void 0?Za.createHTML(t):t}var ri=(e,t)=>{let n=e.length-1,s=[],r,a=t===2?"<svg>":t===3?"<math>":"",i=jn;for(let c=0;c<n;c++){let m=e[c],u,p,h=-1,f=0;for(;f<m.length&&(i.lastIndex=f,p=i.exec(m),p!==null);)f=i.lastIndex,i===jn?p[1]==="!--"?i=za:p[1]!==void 0?i=Xa:p[2]!==void 0?(oi.test(p[2])&&(r=RegExp("</"+p[2],"g")),i=Ne):p[3]!==void 0&&(i=Ne):i===Ne?p[0]===">"?(i=r??jn,h=-1):p[1]===void 0?h=-2:(h=i.lastIndex-p[2].length,u=p[1],i=p[3]===void 0?Ne:p[3]==='"'?ti:Qa):i===ti||i===Qa?i=Ne:i===za||i===Xa?i=jn:(i=Ne,r=void 0);let $=i===Ne&&e[c+1].startsWith("/>")?" ":"";a+=i===jn?m+tu:h>=0?(s.push(u),m.slice(0,h)+dr+m.slice(h)+Qt+$):m+Qt+(h===-2?c:$)}return[si(e,a+(e[n]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),s]},Un=class e{constructor({strings:t,_$litType$:n},s){let r;this.parts=[];let a=0,i=0,c=t.length-1,m=this.parts,[u,p]=ri(t,n);if(this.el=e.createElement(u,s),Pe.currentNode=this.el.content,n===2||n===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(r=Pe.nextNode())!==null&&m.length<c;){if(r.nodeType===1){if(r.hasAttributes())for(let h of r.getAttributeNames())if(h.endsWith(dr)){let f=p[i++],$=r.getAttribute(h).split(Qt),y=/([.?@])?(.*)/.exec(f);m.push({type:1,index:a,name:y[2],strings:$,ctor:y[1]==="."?ko:y[1]==="?"?_o:y[1]==="@"?xo:Re}),r.removeAttribute(h)}else h.startsWith(Qt)&&(m.push({type:6,index:a}),r.removeAttribute(h));if(oi.test(r.tagName)){let h=r.textContent.split(Qt),f=h.length-1;if(f>0){r.textContent=vo?vo.emptyScript:"";for(let $=0;$<f;$++)r.append(h[$],Wn()),Pe.nextNode(),m.push({type:2,index:++a});r.append(h[f],Wn())}}}else if(r.nodeType===8)if(r.data===pr)m.push({type:2,index:a});else{let h=-1;for(;(h=r.data.indexOf(Qt,h+1))!==-1;)m.push({type:7,index:a}),h+=Qt.length-1}a++}}static createElement(t,n){let s=Ce.createElement("template");return s.innerHTML=t,s}};function Le(e,t,n=e,s){if(t===wt)return t;let r=s!==void 0?n._$Co?.[s]:n._$Cl,a=Gn(t)?void 0:t._$litDirective$;return r?.constructor!==a&&(r?._$AO?.(!1),a===void 0?r=void 0:(r=new a(e),r._$AT(e,n,s)),s!==void 0?(n._$Co??=[])[s]=r:n._$Cl=r),r!==void 0&&(t=Le(e,r._$AS(e,t.values),r,s)),t}var bo=class{constructor(t,n){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:n},parts:s}=this._$AD,r=(t?.creationScope??Ce).importNode(n,!0);Pe.currentNode=r;let a=Pe.nextNode(),i=0,c=0,m=s[0];for(;m!==void 0;){if(i===m.index){let u;m.type===2?u=new en(a,a.nextSibling,this,t):m.type===1?u=new m.ctor(a,m.name,m.strings,this,t):m.type===6&&(u=new To(a,this,t)),this._$AV.push(u),m=s[++c]}i!==m?.index&&(a=Pe.nextNode(),i++)}return Pe.currentNode=Ce,r}p(t){let n=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(t,s,n),n+=s.strings.length-2):s._$AI(t[n])),n++}},en=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,n,s,r){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=t,this._$AB=n,this._$AM=s,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,n=this._$AM;return n!==void 0&&t?.nodeType===11&&(t=n.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,n=this){t=Le(this,t,n),Gn(t)?t===d||t==null||t===""?(this._$AH!==d&&this._$AR(),this._$AH=d):t!==this._$AH&&t!==wt&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):ni(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==d&&Gn(this._$AH)?this._$AA.nextSibling.data=t:this.T(Ce.createTextNode(t)),this._$AH=t}$(t){let{values:n,_$litType$:s}=t,r=typeof s=="number"?this._$AC(t):(s.el===void 0&&(s.el=Un.createElement(si(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===r)this._$AH.p(n);else{let a=new bo(r,this),i=a.u(this.options);a.p(n),this.T(i),this._$AH=a}}_$AC(t){let n=ei.get(t.strings);return n===void 0&&ei.set(t.strings,n=new Un(t)),n}k(t){hr(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,s,r=0;for(let a of t)r===n.length?n.push(s=new e(this.O(Wn()),this.O(Wn()),this,this.options)):s=n[r],s._$AI(a),r++;r<n.length&&(this._$AR(s&&s._$AB.nextSibling,r),n.length=r)}_$AR(t=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);t!==this._$AB;){let s=Ja(t).nextSibling;Ja(t).remove(),t=s}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Re=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,n,s,r,a){this.type=1,this._$AH=d,this._$AN=void 0,this.element=t,this.name=n,this._$AM=r,this.options=a,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=d}_$AI(t,n=this,s,r){let a=this.strings,i=!1;if(a===void 0)t=Le(this,t,n,0),i=!Gn(t)||t!==this._$AH&&t!==wt,i&&(this._$AH=t);else{let c=t,m,u;for(t=a[0],m=0;m<a.length-1;m++)u=Le(this,c[s+m],n,m),u===wt&&(u=this._$AH[m]),i||=!Gn(u)||u!==this._$AH[m],u===d?t=d:t!==d&&(t+=(u??"")+a[m+1]),this._$AH[m]=u}i&&!r&&this.j(t)}j(t){t===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},ko=class extends Re{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===d?void 0:t}},_o=class extends Re{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==d)}},xo=class extends Re{constructor(t,n,s,r,a){super(t,n,s,r,a),this.type=5}_$AI(t,n=this){if((t=Le(this,t,n,0)??d)===wt)return;let s=this._$AH,r=t===d&&s!==d||t.capture!==s.capture||t.once!==s.once||t.passive!==s.passive,a=t!==d&&(s===d||r);r&&this.element.removeEventListener(this.name,this,s),a&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},To=class{constructor(t,n,s){this.element=t,this.type=6,this._$AN=void 0,this._$AM=n,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(t){Le(this,t)}},ai={M:dr,P:Qt,A:pr,C:1,L:ri,R:bo,D:ni,V:Le,I:en,H:Re,N:_o,U:xo,B:ko,F:To},eu=ur.litHtmlPolyfillSupport;eu?.(Un,en),(ur.litHtmlVersions??=[]).push("3.3.3");var Be=(e,t,n)=>{let s=n?.renderBefore??t,r=s._$litPart$;if(r===void 0){let a=n?.renderBefore??null;s._$litPart$=r=new en(t.insertBefore(Wn(),a),a,void 0,n??{})}return r._$AI(e),r};var te={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},fe=e=>(...t)=>({_$litDirective$:e,values:t}),Ft=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,n,s){this._$Ct=t,this._$AM=n,this._$Ci=s}_$AS(t,n){return this.update(t,n)}update(t,n){return this.render(...n)}};var nu={},ee=fe(class extends Ft{constructor(){super(...arguments),this.ot=nu}render(e,t){return t()}update(e,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((s,r)=>s===this.ot[r]))return wt}else if(this.ot===t)return wt;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,n)}});var{I:ou}=ai,ii=e=>e;var li=e=>e.strings===void 0,ci=()=>document.createComment(""),nn=(e,t,n)=>{let s=e._$AA.parentNode,r=t===void 0?e._$AB:t._$AA;if(n===void 0){let a=s.insertBefore(ci(),r),i=s.insertBefore(ci(),r);n=new ou(a,i,e,e.options)}else{let a=n._$AB.nextSibling,i=n._$AM,c=i!==e;if(c){let m;n._$AQ?.(e),n._$AM=e,n._$AP!==void 0&&(m=e._$AU)!==i._$AU&&n._$AP(m)}if(a!==r||c){let m=n._$AA;for(;m!==a;){let u=ii(m).nextSibling;ii(s).insertBefore(m,r),m=u}}}return n},ge=(e,t,n=e)=>(e._$AI(t,n),e),su={},on=(e,t=su)=>e._$AH=t,mi=e=>e._$AH,Ao=e=>{e._$AR(),e._$AA.remove()};var lt=fe(class extends Ft{constructor(){super(...arguments),this.key=d}render(e,t){return this.key=e,t}update(e,[t,n]){return t!==this.key&&(on(e),this.key=t),n}});var De=fe(class extends Ft{constructor(e){if(super(e),e.type!==te.PROPERTY&&e.type!==te.ATTRIBUTE&&e.type!==te.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!li(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===wt||t===d)return t;let n=e.element,s=e.name;if(e.type===te.PROPERTY){if(t===n[s])return wt}else if(e.type===te.BOOLEAN_ATTRIBUTE){if(!!t===n.hasAttribute(s))return wt}else if(e.type===te.ATTRIBUTE&&n.getAttribute(s)===t+"")return wt;return on(e),t}});var ui=(e,t,n)=>{let s=new Map;for(let r=t;r<=n;r++)s.set(e[r],r);return s},ct=fe(class extends Ft{constructor(e){if(super(e),e.type!==te.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,n){let s;n===void 0?n=t:t!==void 0&&(s=t);let r=[],a=[],i=0;for(let c of e)r[i]=s?s(c,i):i,a[i]=n(c,i),i++;return{values:a,keys:r}}render(e,t,n){return this.dt(e,t,n).values}update(e,[t,n,s]){let r=mi(e),{values:a,keys:i}=this.dt(t,n,s);if(!Array.isArray(r))return this.ut=i,a;let c=this.ut??=[],m=[],u,p,h=0,f=r.length-1,$=0,y=a.length-1;for(;h<=f&&$<=y;)if(r[h]===null)h++;else if(r[f]===null)f--;else if(c[h]===i[$])m[$]=ge(r[h],a[$]),h++,$++;else if(c[f]===i[y])m[y]=ge(r[f],a[y]),f--,y--;else if(c[h]===i[y])m[y]=ge(r[h],a[y]),nn(e,m[y+1],r[h]),h++,y--;else if(c[f]===i[$])m[$]=ge(r[f],a[$]),nn(e,r[h],r[f]),f--,$++;else if(u===void 0&&(u=ui(i,$,y),p=ui(c,h,f)),u.has(c[h]))if(u.has(c[f])){let v=p.get(i[$]),T=v!==void 0?r[v]:null;if(T===null){let _=nn(e,r[h]);ge(_,a[$]),m[$]=_}else m[$]=ge(T,a[$]),nn(e,r[h],T),r[v]=null;$++}else Ao(r[f]),f--;else Ao(r[h]),h++;for(;$<=y;){let v=nn(e,m[y+1]);ge(v,a[$]),m[$++]=v}for(;h<=f;){let v=r[h++];v!==null&&Ao(v)}return this.ut=i,on(e,m),wt}});var di=()=>null,gr=!1,pi=0;function hi(e){di=e,So()}function A(){gr||(gr=!0,queueMicrotask(So))}function So(){gr=!1,pi++,yr()}var Oo=e=>ee([pi],e);function yr(){let e=document.activeElement;Be(di(),document.body),e&&!e.isConnected&&wr()}var wr=()=>$r(".board .view","main");function $r(...e){e.map(n=>document.querySelector(n)).find(Boolean)?.focus({preventScroll:!0})}var qt=({game_id:e,ladder_id:t})=>e?`/games/${e}`:t?`/ladders/${t}`:"/inbox",Vt=e=>`/players/${encodeURIComponent(e)}`,Eo=(e,t)=>`/ladders/${e}/members/${encodeURIComponent(t)}`,ut=e=>`${e}?${new URLSearchParams({next:location.pathname})}`;function ht(e){let t=Promise.resolve(),n=null,s=()=>(n=null,t=e());return()=>n??=t.then(s,s)}var ne=document.documentElement.lang,Io=JSON.parse(document.getElementById("catalogue")?.textContent||"{}"),fi=new Intl.PluralRules(ne),ru=["zero","one","two","few","many","other"].filter(e=>fi.resolvedOptions().pluralCategories.includes(e)),o=(e,t={})=>vr(Io[e]?.[0]??e,t),mt=(e,t,n={})=>vr(Io[`${e}${t}`]?.[0]??t,n);function w(e,t,n,s={}){let r=Io[e]??[],a=r[ru.indexOf(fi.select(n))]??r.at(-1);return vr(a??(n===1?e:t),{count:n,...s})}var X=(e,t)=>(Io[e]?.[0]??e).split(/(\{\w+\}|<\w+>.*?<\/\w+>)/).map((n,s)=>{if(s%2===0)return n;let[,r,a]=/^.(\w+).([^<]*)/.exec(n)??[],i=t[r];return typeof i=="function"?i(a):i}),vr=(e,t)=>e.replace(/\{(\w+)\}/g,(n,s)=>t[s].toLocaleString(ne));var gi=0,br=o("The game has moved on. Look at the board, and try again."),au=o("Guests cannot do that. Sign up first: your games come with you."),iu={account_suspended:o("That player's account is suspended."),already_away:o("Your vacation had already begun, so nothing was changed."),already_seated:o("You already have a seat at this table."),email_not_verified:o("Confirm your email address first, with the link that was sent to it."),game_full:o("Somebody has just taken the last seat."),game_not_open:o("This table is no longer open."),game_not_running:o("This game is not being played now."),guest_account:au,guest_suspended:o("An admin has suspended this guest, so its games cannot come with you."),internal_error:o("Something went wrong on the server. Try again, and tell its host if it goes on."),mail_unavailable:o("This server sends no mail. Ask its host for help."),membership_changed:o("That membership has changed since the page was loaded, so nothing was done."),message_removed:o("An admin has removed that message."),no_email:o("Add an email address first."),not_enough_vacation:o("You do not have that much vacation left."),not_a_guest:o("You have signed up already."),not_your_turn:o("It is not your turn yet."),stale_version:br,suspended:o("An admin has suspended this account. Ask whoever hosts the server."),too_large:o("That is too long to send."),unavailable:o("The server is unavailable for a moment. Try again soon."),validation_failed:o("That cannot be accepted. Load the page again, and try once more."),marker_first:o("A plan must begin with your marker."),turn_over:br,wrong_phase:br},C=class extends Error{constructor(t,n=0){super(kr(t)),this.status=t.status,this.code=t.code,this.isSuspension=t.code==="suspended",this.retryAfterSeconds=n,this.faults=t.faults??{}}get isPassing(){return this.status===gi||this.status===429||this.status>=500}},Ye=e=>e instanceof C&&e.isPassing,Fn=()=>new C({status:gi});async function yi(e){let t=await e.json().catch(()=>({})),n=Number(e.headers.get("Retry-After"))||0;return new C({...t,status:e.status},n)}function kr({rule:e,code:t,detail:n}){return n?iu[e??t??""]??cu(n):o("The server cannot be reached. Check your connection, and try again.")}function cu(e){return e.split(/(?<=\.) /).filter(n=>!/\/v1\/|`/.test(n)).join(" ")||o("That cannot be done now.")}var lu=2e4,mu=12e4,uu=1e4,Mo=new Map,wi=0,$i=()=>Date.now()+wi;async function g(e,t,n,s){let r=JSON.stringify([e,t,n]);e.startsWith("POST")&&(s??=du(r));try{let i=await(await Ht(e,t,AbortSignal.timeout(lu),n,s)).text().catch(()=>Promise.reject(Fn()));return Mo.delete(r),i&&JSON.parse(i)}catch(a){throw Ye(a)||Mo.delete(r),a}}async function Ht(e,t,n,s,r){let[a,i]=e.split(" "),c=Me()?.token,m=new Headers;c&&m.set("Authorization",`Bearer ${c}`),r&&m.set("Idempotency-Key",r),s&&m.set("Content-Type","application/json");let u=i.includes("/maps/")?"default":"no-store",p={method:a,headers:m,cache:u,signal:n,body:s?JSON.stringify(s):null},h=await fetch(pu(i,t),p).catch(()=>null);if(!h)throw Fn();if(u==="no-store"&&hu(h),h.ok)return h;throw h.status===401&&e!=="POST /v1/tokens"&&c===Me()?.token&&Xt(null,!1),await yi(h)}async function Pt(e,t,n=Ye){for(let s=0;;s++)try{return await e()}catch(r){if(!n(r))throw r;await dt(Math.max(_r(s),r.retryAfterSeconds*1e3)),t.throwIfAborted()}}var _r=e=>Math.min(uu,500*2**e)*(.5+Math.random()/2);async function dt(e){let t=new AbortController;await new Promise(n=>{setTimeout(n,e),addEventListener("online",n,{signal:t.signal}),document.addEventListener("visibilitychange",n,{signal:t.signal})}),t.abort()}var xr=()=>crypto.getRandomValues(new Uint32Array(4)).join("-");function du(e){let t=Mo.get(e),n=t&&Date.now()-t.at<mu?t.key:xr();return Mo.set(e,{key:n,at:Date.now()}),n}function pu(e,t){let n=new Map(Object.entries(t).filter(([,r])=>r!=null)),s=e.replace(/\{(\w+)\}/g,(r,a)=>{let i=n.get(a);return n.delete(a),encodeURIComponent(i)});return n.size?`${s}?${new URLSearchParams([...n])}`:s}function hu(e){let t=Date.parse(e.headers.get("Date")??"")-Date.now();t&&(wi=Math.abs(t)>3e3?t:0)}var fu="trunkline-remembered=",k=()=>Me()?.account??null,vi=ht(async()=>{if(k()||!document.cookie.includes(fu))return;let e=await g("GET /v1/tokens/remembered",{});e.credentials&&!k()&&Xt(e.credentials)}),oe=ht(async()=>{k()||Xt(await g("POST /v1/guests",{},Ar()))});async function bi(e,t,{bringsGames:n}){let s=Me(),r=s?.account.guest&&n?s:null,a={username:e,password:t,...Ar(),guest_token:r?.token},i=await g("POST /v1/tokens",{},a);r?Ua(r.account.id,i.account.id):s?.account.guest?await g("POST /v1/me/delete",{},{}).catch(()=>{}):s&&await g("DELETE /v1/tokens/current",{}).catch(()=>{}),Xt(i),s&&s.account.id!==i.account.id&&cr(s.account.id)}async function ki(e){if(!k())return Xt(await g("POST /v1/accounts",{},{...e,...Ar()}));await g("POST /v1/me/upgrade",{},e).then(Ai,async t=>{if(t instanceof C&&t.code==="not_a_guest"&&await He(),k()?.username!==e.username||k()?.guest)throw t})}async function _i(){await g("DELETE /v1/tokens/current",{}),Tr()}async function xi(){await g("DELETE /v1/tokens/remembered",{}),Tr()}async function Ti(e){await g("POST /v1/me/delete",{},{password:e}),Tr()}async function He(){let e=await g("PUT /v1/tokens/remembered",{});return Ai(e),e}function Tr(){let e=k();Xt(null),e&&cr(e.id)}var Ar=()=>({device:gu(),remember:!0});function Ai(e){let t=Me();t?.account.id===e.id&&Xt({...t,account:e})}function gu(){let e=s=>s.find(r=>navigator.userAgent.includes(r)),t=e(["Edg","Firefox","Chrome","Safari"])?.replace("Edg","Edge"),n=e(["Android","iPhone","iPad","Windows","Mac","Linux"]);return n?t?o("{browser} on {system}",{browser:t,system:n}):o("A browser on {system}",{system:n}):t??o("A browser")}var Sr=35e3,Si=new Set,Oi=()=>Si.size>0;async function No(e,t,n){let s=r=>{Si[r?"add":"delete"](e),A()};for(let r=0,a=!0;!n.aborted;a=!1){for(;document.hidden&&!n.aborted;)await dt(Sr);let i=yu(n);try{let c=await e.connect(t,i.signal);s(!1),a||e.onResume();for await(let m of wu(c,i.heard))t=m.id,e.onItem(JSON.parse(m.data))}catch(c){if(c instanceof C&&!c.isPassing){e.onRefusal?.(c);break}c instanceof C?!n.aborted&&!document.hidden&&s(!0):reportError(c)}finally{i.close()}r=i.hasLasted()?0:r+1,n.aborted||await dt(_r(r))}s(!1)}function yu(e){let t=new AbortController,{signal:n}=t,s=Date.now(),r=0,a=()=>{clearTimeout(r),t.abort()},i=()=>{clearTimeout(r),r=setTimeout(a,Sr)};return i(),e.aborted&&a(),e.addEventListener("abort",a,{signal:n}),addEventListener("offline",a,{signal:n}),document.addEventListener("visibilitychange",a,{signal:n}),{signal:n,close:a,heard:i,hasLasted:()=>Date.now()-s>Sr}}async function*wu(e,t){let n=e.body?.pipeThrough(new TextDecoderStream).getReader();for(let s="";;){let r=await n?.read().catch(()=>null);if(!r||r.done)return;t();let a=(s+r.value).split(`

`);s=a.pop()??"";for(let i of a){let c=i.split(`
`),m=h=>c.find(f=>f.startsWith(h))?.slice(h.length),[u,p]=[m("id: "),m("data: ")];u&&p&&(yield{id:u,data:p})}}}var qn=500,Vn=class{#t=new Map;#e=0;async count({last_notification_id:t,unread_notifications:n}){if(n<2)return n;let s=Number(t),r=s-Math.min(n,qn);if(this.#e<s){let a=String(Math.max(r,this.#e)),{items:i}=await g("GET /v1/me/notifications",{after:a,limit:qn});for(let c of i)this.#t.set(qt(c),Number(c.id));this.#e=s}return[...this.#t.values()].filter(a=>a>r).length}};var $u=6e4,[vu,bu]=[3e3,2e4],sn={games:[],last_notification_id:"0",unread_notifications:0},Ct=sn,Ii=new Vn,Po=0,[Mi,Or]=[0,Date.now()],rn=new Map,Ni=Promise.resolve(),Pi=new EventTarget,Ci=ht(_u),J={get unread(){return Po},gamesAwaitingMe:()=>Ct.games.filter(e=>e.your_turn),refresh:()=>Ci().then(A,()=>{}),whenKnown:()=>Ni,async markRead(e){await g("POST /v1/me/notifications/read",{},{through:e}).catch(()=>{}),await J.refresh()},whenToldOf:(e,t,n)=>Pi.addEventListener(e,t,{signal:n}),whenAnyComes(e,t){(!rn.has(e)||rn.get(e)?.aborted)&&(Or=Date.now()),t.aborted||rn.set(e,t)}};function Li(e){let t=new AbortController,n=()=>{t.abort(),t=new AbortController,[Ct,Ii,Po]=[sn,new Vn,0],k()&&Tu(e,t.signal).catch(()=>{})};n(),Ut(n),setInterval(()=>ku()&&J.refresh(),1e3)}function ku(){let e=Date.now()-Mi;if(document.hidden)return e>=$u;let t=Math.min(bu,Math.max(vu,(Date.now()-Or)/10));return Ri().length>0&&e>=t}function Ri(){for(let[e,t]of rn)t.aborted&&rn.delete(e);return[...rn.keys()]}var Ei=({games:e,last_notification_id:t})=>[t,...e.map(n=>`${n.id}:${n.last_event_seq}`).sort()].join();async function _u(){Mi=Date.now();let e=k()?.id,t=e?await g("GET /v1/me/overview",{}):sn;if(e!==k()?.id)return;let n=t!==sn&&(Ct===sn||Ei(t)!==Ei(Ct));if(Ct=t,n){Or=Date.now();for(let s of Ri())s()}xu()}var xu=ht(async()=>{let e=Ct,t=await Ii.count(e).catch(()=>Po);Ct===e&&(Po=t),A()});async function Tu(e,t){await(Ni=J.refresh()),Ct===sn&&await Pt(Ci,t),A();let n=[],s=ht(async()=>{let a=n.splice(0);await J.refresh();for(let m of a.filter(Au))e(m).catch(()=>{});let i=a.filter(m=>qt(m)===location.pathname),c=i.at(-1);c&&Ct.unread_notifications<=i.length+Su(c)&&i.length===a.length&&await J.markRead(c.id)});await No({connect:(a,i)=>Ht("GET /v1/me/stream",{after:a},i),onItem:a=>{n.push(a),a.game_id&&Pi.dispatchEvent(new Event(a.game_id)),s()},onResume:s},Ct.last_notification_id,t)}function Au({type:e,game_id:t}){let n=Ct.games.find(({id:s})=>s===t);return e==="invited"?n?.your_status==="invited":e==="deadline_near"||e==="vacation_ended"?n?.your_turn:!t||n}var Su=e=>Number(Ct.last_notification_id)-Number(e.id);var E=e=>l`<svg class="icon" aria-hidden="true"><use href="#icon-${e}" /></svg>`;var Ou=6e3,Eu=2,je=[];function q(e,t){let n={message:e,page:t};je=[...je.filter(r=>r.message!==e||r.page!==t),n].slice(-Eu),A(),setTimeout(()=>Bi(n),Ou)}function Bi(e){je=je.filter(t=>t!==e),A()}function Di(){return je=je.filter(({page:e})=>e!==location.pathname),ct(je,e=>e,e=>l`<p class="toast">
        <span>${e.message}</span>
        ${e.page?l`<a href=${e.page}>${o("Open")}</a>`:d}
        <button aria-label=${o("Dismiss the message")} @click=${()=>Bi(e)}>
          ${E("x")}
        </button>
      </p>`)}var Iu=5e3,Kn=new Map,Er=new AbortController,Co=()=>`turn.${k()?.id}.`;function Yi(){let e=()=>{for(let t of Hn(Co()))Ro(t)?.catch(()=>{})};e(),Ut(()=>{Er.abort(),Er=new AbortController,Kn.clear(),e()})}function Hi(e,t){return it(Co()+e,{key:xr(),turn:t,at:Date.now()}),Ro(e)}var ji=e=>at(Ir(e)),Lo=e=>it(Ir(e),null),Ir=e=>`lost-turn.${k()?.id}.${e}`;function Ro(e){let t=at(Co()+e);if(t)return Kn.has(t.key)||Kn.set(t.key,Mu(e,t)),Kn.get(t.key)}async function Mu(e,{key:t,turn:n,at:s=0}){let[r,a]=[Co()+e,Ir(e)],i=()=>at(r)?.key===t&&it(r,null),c=()=>g("POST /v1/games/{game_id}/turns",{game_id:e},n,t);try{let m=await Pt(c,Er.signal,Pu);return i(),J.refresh(),m}catch(m){if(!(m instanceof C))throw m;if(i(),s<performance.timeOrigin||Date.now()-s>Iu){let u=Nu(m);it(a,u),q(u,`/games/${e}`)}throw m}finally{Kn.delete(t)}}var Nu=({status:e,message:t})=>e===409?o("A turn that you made while offline was not played. The game had moved on when it arrived."):o("A turn that you made while offline was not played. {why}",{why:t}),Pu=e=>Ye(e)&&e.status!==500;var Mr=new Map,Bo=class{items=[];next=null;#t=1;#e=Promise.resolve();constructor(t){this.read=t}extend(){return this.#o(async()=>{this.next&&(Object.assign(this,await this.#n(this)),this.#t++)})}refresh(){return this.#o(async()=>{let t=await this.read(null);for(let n=1;n<this.#t&&t.next;n++)t=await this.#n(t);[this.items,this.next]=[t.items,t.next]})}async#n(t){let{items:n,next:s}=await this.read(t.next);return{items:[...t.items,...n],next:s}}#o(t){return this.#e=this.#e.then(t,t)}};async function $t(e,t){let n=JSON.stringify([e,t]),s=Mr.get(n)??new Bo(Gi(e,t));return Mr.set(n,s),await s.refresh(),s}var Wi=()=>Mr.clear();async function P(e,t,n=200){let s=new Bo(Gi(e,{...t,limit:n}));await s.refresh();for(let r=n;s.next&&s.items.length===r;r+=n)await s.extend();return s.items}var Gi=(e,t)=>n=>g(e,n?{...t,after:n}:t);var Nr=new Map;function Pr(e,t){let n=Nr.get(e)??t();return Nr.set(e,n),n.catch(()=>Nr.delete(e)),n}var W=()=>Pr("titles",()=>P("GET /v1/titles",{})),se=()=>Pr("notifications",()=>g("GET /v1/notification-options",{}));function Ui({map_url:e,title:t,options:n}){let s={title:t,map:n.map,edition:e.slice(e.lastIndexOf("/")+1)};return Pr(e,()=>g("GET /v1/titles/{title}/maps/{map}/editions/{edition}",s))}var Fi=()=>"serviceWorker"in navigator&&"PushManager"in window,Do=()=>at(`push.${k()?.id}`);async function qi(){let e=s=>new C({status:403,detail:s});if(await Notification.requestPermission()!=="granted")throw e(o("Notifications are blocked. Allow them in the browser's settings for this site."));let{id:t,active:n}=await Vi().catch(s=>{throw s instanceof C?s:e(o("This browser's push service did not answer."))});n||await Ki(t,{active:!0})}async function Yo(){Do()&&Notification.permission==="granted"&&await Vi()}async function Vi(){let{vapid_public_key:e}=await se(),{pushManager:t}=await navigator.serviceWorker.ready,n=await t.getSubscription();n&&Cu(n)!==e&&await n.unsubscribe();let r=(await t.subscribe({userVisibleOnly:!0,applicationServerKey:e})).toJSON(),a=await g("POST /v1/me/channels",{},{kind:"web_push",subscription:r}),i=await Lu(Do(),a);return it(`push.${k()?.id}`,i.id),i}function Cu({options:e}){let t=new Uint8Array(e.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...t)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}async function Lu(e,t){if(!e||e===t.id)return t;let n=(await P("GET /v1/me/channels",{})).find(({id:a})=>a===e);if(!n)return t;let s=!!n.last_error,r=await Ki(t.id,{types:n.types,active:n.active||s});return await g("DELETE /v1/me/channels/{channel_id}",{channel_id:e}),r}var Ki=(e,t)=>g("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t);var Jn=e=>new URL(`../${e}`,import.meta.url).href,Ho=e=>fetch(Jn(e)).then(t=>t.ok?t.json():null).catch(()=>null);var Q=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),O=({from:e,to:t},n=.5)=>({x:e.x+n*(t.x-e.x),y:e.y+n*(t.y-e.y)}),nt=(e,t,n)=>Math.max(t,Math.min(n,e));function Ji(e,t){let{from:n,to:s}=t,r=(e.x-n.x)*(s.x-n.x)+(e.y-n.y)*(s.y-n.y);return Q(e,O(t,nt(r/(Q(n,s)**2||1),.2,.8)))}function re(e,t){let[n,s]=[void 0,1/0];for(let r of e){let a=t(r);a<s&&([n,s]=[r,a])}return n}function ye(e,t){let[n,s]=[e.map(({x:i})=>i),e.map(({y:i})=>i)],[r,a]=[Math.min(...n)-t,Math.min(...s)-t];return{x:r,y:a,width:Math.max(...n)+t-r,height:Math.max(...s)+t-a}}var At=e=>e.map(({from:t,to:n})=>`M${tt(t)}L${tt(n)}`).join(""),Cr=e=>`M${e.map(tt).join("L")}`,tt=({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`,jt=(e,t)=>Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,We=({x:e,y:t},n,s)=>({x:e-n/2,y:t-s/2,width:n,height:s}),an=(e,t)=>t.filter(({x:n,y:s,width:r,height:a})=>e.x<n+r&&n<e.x+e.width&&e.y<s+a&&s<e.y+e.height).length;function Zn(e,t){let[n,s]=[e.x+e.width/2,e.y+e.height/2],r=0;for(let{from:a,to:i,width:c}of t){let[m,u]=[(e.width+c)/2,(e.height+c)/2],[p,h]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+p/2-n)>m+Math.abs(p)/2||Math.abs(a.y+h/2-s)>u+Math.abs(h)/2)continue;Math.abs((n-a.x)*h-(s-a.y)*p)<=m*Math.abs(h)+u*Math.abs(p)&&r++}return r}var we=(e,t)=>e.map(({from:n,to:s})=>({from:n,to:s,width:t})),Ge=e=>({from:e,to:e}),jo=(e,{x:t,y:n,width:s,height:r})=>t>=e.x&&n>=e.y&&t+s<=e.x+e.width&&n+r<=e.y+e.height,zn=(e,t,n=0)=>({...t,x:nt(t.x,e.x+n,e.x+e.width-t.width-n),y:nt(t.y,e.y+n,e.y+e.height-t.height-n)});var Ru={transamerica:["usa","europe"],"first-journey":["usa","europe"]},Lr=new Map;async function Wo({title:e,key:t}){let n=`${e}-${t}`;if(!Ru[e]?.includes(t)||Lr.has(n))return;let s=await Ho(`scenery/${n}.json`);s&&Lr.set(n,s)}function Zi({map:e,ground:t}){let n=Lr.get(`${e.title}-${e.key}`);return n?S`<g transform="scale(${t.unit.x} ${t.unit.y})">
    <path class="shallows" d=${n.land} />
    <path class="land" d=${n.land} />
    <path class="borders" d=${n.borders} />
  </g>`:Bu(t.links)}function Bu(e){let t=e.map(({from:s,to:r})=>Q(s,r)).sort((s,r)=>s-r),n=Math.max(.9*t[t.length>>1],60);return S`
    <path class="island-shallows" d=${At(e)} stroke-width=${n+16} />
    <path class="island" d=${At(e)} stroke-width=${n} />
  `}var Rr=()=>at("theme")??"auto";function zi(e){it("theme",e),Br()}function Br(){document.documentElement.dataset.theme=Rr()}var Go=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Xi=3,Uo=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:t,y:n,width:s,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/s,a/r,Xi/2);return{x:t+s/2,y:n+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(t){this.#t=t.scale>1.01*this.whole.scale?this.#e(t):null}toScreen(t,{x:n,y:s,scale:r}=this.shot){return{x:(t.x-n)*r+this.width/2,y:(t.y-s)*r+this.height/2}}toBoard(t){let{x:n,y:s,scale:r}=this.shot;return{x:(t.x-this.width/2)/r+n,y:(t.y-this.height/2)/r+s}}moved(t,n,s){let{x:r,y:a}=this.toBoard(t),i=nt(s,this.whole.scale,Xi);return{x:r-(n.x-this.width/2)/i,y:a-(n.y-this.height/2)/i,scale:i}}framing(t,n){let{x:s,y:r,width:a,height:i}=ye(t,70),c=Math.min(n,this.width/a,this.height/i);return{x:s+a/2,y:r+i/2,scale:c}}#e({x:t,y:n,scale:s}){let r=this.whole,a=Math.min(60,400*Math.max(0,s/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/s),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/s);return{x:nt(t,r.x-i,r.x+i),y:nt(n,r.y-c,r.y+c),scale:s}}};var Qi={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},tc={PageDown:1,n:1,PageUp:-1,p:-1},ec=(e,t)=>re(e,n=>Q(O(n),t));function nc(e,t,n){if(e in tc)return n.at((n.indexOf(t)+tc[e])%n.length);if(!(e in Qi))return;let[s,r]=[Qi[e],O(t)];return re(n,i=>{let{x:c,y:m}=O(i),u=(c-r.x)*s.x+(m-r.y)*s.y,p=Math.abs((c-r.x)*s.y-(m-r.y)*s.x);return u>1?u+2*p:1/0})??t}var Du=8;function oc(e,t){let n=new Map,s=!1;function r({clientX:a,clientY:i}){let{left:c,top:m}=e.getBoundingClientRect();return{x:a-c,y:i-m}}e.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(e.setPointerCapture(a.pointerId),n.set(a.pointerId,r(a)),s=n.size>1)}),e.addEventListener("pointermove",a=>{let[i,c]=[n.get(a.pointerId),r(a)];if(!i||!(s||=Q(i,c)>Du))return;let m=[...n].find(([p])=>p!==a.pointerId)?.[1];if(n.set(a.pointerId,c),!m)return t.move(i,c,1);let u=Q(m,c)/(Q(m,i)||1);t.move(O({from:i,to:m}),O({from:c,to:m}),u)}),e.addEventListener("pointerup",a=>{n.delete(a.pointerId)&&!s&&t.tap(r(a),a.pointerType==="touch")}),e.addEventListener("pointercancel",({pointerId:a})=>n.delete(a)),e.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),e.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);t.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var Yu=Array.from({length:16},(e,t)=>{let n=t*Math.PI/8;return{right:Math.sin(n),below:-Math.cos(n),cost:t%4?1.5:0}}),Hu={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},ju=.3,Wu=1e3,Gu=.3,sc=document.createElement("canvas").getContext("2d");function rc({names:e,ground:t,cityRadius:n,keepClear:s,betterClear:r},a,i){let{scale:c}=a.shot,m=M=>Dr(M,n,c),u=({x:M,y:x})=>({x:M*c,y:x*c}),[p,h]=[s,r].map(M=>M.map(({from:x,to:D,width:L})=>({from:u(x),to:u(D),width:L*c}))),f=e.map(M=>We(u(M.at),1.5*m(M),1.5*m(M))),{width:$,height:y}=t.bounds,v=We(u(a.whole),Math.max($*c,a.width),Math.max(y*c,a.height)),T=a.toScreen({x:0,y:0}),_={x:-T.x,y:-T.y,width:a.width,height:a.height},j=[],I=[{...i,x:i.x-T.x,y:i.y-T.y}],B=M=>2*an(M,I)+an(M,f)+Zn(M,p);for(let M of e.toSorted((x,D)=>+D.wanted-+x.wanted)){if(!M.wanted&&c<Gu)continue;let x=nt(14*c,M.wanted?11:t.leastNameSize,15),D=M.wanted&&jo(_,We(u(M.at),0,0)),L=Uu(M,u(M.at),m(M),x).map(Nt=>({...Nt,box:zn(D?_:v,Nt.box,2)})),N=re(L,({box:Nt,cost:Qe})=>Qe+Wu*B(Nt)+4*Zn(Nt,h));!N||!M.wanted&&B(N.box)||(j.push({name:M,box:N.box,size:x}),I.push(N.box))}return j}var Dr=({wanted:e},t,n)=>e?Math.max(1.4*t*n,8):t*n;function Uu({text:e,wanted:t},n,s,r){sc.font=`700 ${r}px Figtree, sans-serif`;let a=t?3.5:1,[i,c]=[sc.measureText(e).width+2*a,r+a];return Hu[t?"wanted":"plain"].flatMap(m=>Yu.map(({right:u,below:p,cost:h})=>{let f=s+1.5+m,$=n.x+u*f+nt(1.5*u,-1,1)*i/2,y=n.y+p*f+nt(3*p,-1,1)*c/2;return{box:We({x:$,y},i,c),cost:h+ju*m}}))}var Fu=12;function ic(e,t,n,s){let{width:r,height:a}=t,i=t.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},m=e.map(({name:v,box:T,size:_})=>{let j={...T,x:T.x+i.x,y:T.y+i.y};return{name:v,size:_,box:j,city:t.toScreen(v.at)}}),u=m.filter(({name:v})=>v.wanted),p=u.filter(({city:v})=>jo(c,We(v,0,0))),h=u.filter(v=>!p.includes(v)),f=[s];for(let v of p)f.push(v.box=zn(c,v.box,2));for(let v of h){let T=v.box=zn(c,v.box,Fu),_=Math.sign(a/2-T.y)||1;for(;an(T,f);)T.y+=_*(T.height+2);f.push(T)}let $=u.map(({box:v})=>v);return[m.filter(({name:v,box:T})=>!v.wanted&&!an(T,$)).map(v=>S`<g class="name">${cc(v)}</g>`),p.map(v=>S`<g class="name wanted ${v.name.kind}">${qu(v,Dr(v.name,n,t.shot.scale))}${ac(v)}</g>`),h.map(v=>S`<g class="name wanted away ${v.name.kind}">${Vu(v)}${ac(v)}</g>`)]}var cc=({name:e,box:t,size:n})=>S`<text x=${t.x+t.width/2} y=${t.y+t.height/2} font-size=${n}>${e.text}</text>`;function ac(e){let{x:t,y:n,width:s,height:r}=e.box;return S`<rect x=${t} y=${n} width=${s} height=${r} rx="4" />${cc(e)}`}var lc=({box:e,city:t})=>({x:nt(t.x,e.x,e.x+e.width),y:nt(t.y,e.y,e.y+e.height)});function qu(e,t){let n={from:e.city,to:lc(e)},s=O(n,Math.min(1,t/Q(n.from,n.to)));return S`<path class="leader" d=${At([{...n,from:s}])} />`}function Vu(e){let t=lc(e),n=`translate(${tt(t)}) rotate(${jt(t,e.city)})`;return S`<path d="M-3 -6L10 0L-3 6Z" transform=${n} />`}var cn=(e,t,n)=>S`
  <g class="tag ${n}" transform="translate(${tt(e)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${n.includes("costly")?2:7.5} /><text>${t}</text></g>
  </g>
`;function ln(e,{x:t,y:n},s){let r=`animation-delay: ${e}ms; transform-origin: ${t}px ${n}px`;return S`<g class="arriving" .style=${r}>${s}</g>`}var Fo=(e,t)=>S`
  <path class="verdict-mark better" d=${At(t)} />
  <path class="verdict-mark played" d=${At(e)} />
`,qo=(e,t)=>[...e.slice(-1).map(n=>({at:O(n),text:o("Played"),wanted:!0,kind:"played"})),...t.slice(-1).map(n=>({at:O(n),text:o("Better"),wanted:!0,kind:"better"}))],mc=e=>S`
  <g class="beacon" transform="translate(${tt(e)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var uc="Enter",Vo=Object.assign(document.createElement("div"),{className:"tap-cover"}),Xn=0,Yr=null,mn=0;function dc(){addEventListener("input",()=>mn=0),addEventListener("click",Ku,{capture:!0}),addEventListener("focusin",()=>Xn&&jr()),addEventListener("close",()=>Xn&&jr(),{capture:!0}),addEventListener("keydown",e=>{e.key!==uc&&e.key!==" "&&(mn=0),e.repeat&&e.key===uc&&Hr(e.target)&&e.preventDefault()})}function pc(e){e===Yr?hc():mn&&(mn=performance.now()+450)}var Hr=e=>e instanceof Element&&e.closest("a, button:not(.repeats)")!==null;function Ku(e){let{target:t,detail:n,clientX:s,clientY:r,isTrusted:a}=e;if(t===Vo)return;let i=a&&!n&&Hr(t);if(i&&performance.now()<mn)return e.preventDefault(),e.stopPropagation();mn=i?performance.now()+450:0,Yr=n&&Hr(t)?t.closest("a, button"):null,Yr&&(Object.assign(Vo.style,{left:`${s}px`,top:`${r}px`}),hc())}function hc(){clearTimeout(Xn),Xn=setTimeout(()=>{Xn=0,Vo.remove()},450),jr()}var jr=()=>(document.querySelector("dialog[open]")??document.body).append(Vo);var $e=(e,t,n)=>({title:e,view:()=>l`
    <section class="card narrow centred">
      <h1>${e}</h1>
      <p>${t}</p>
      <div class="actions">${n}<a class="button" href="/">${o("Go to the start")}</a></div>
    </section>
  `});function ft(e,t=""){let n=location.pathname.split("/")[1],s=l`<a class="button primary" href=${ut("/sign-in")}>${o("Sign in")}</a>`;if(e===0)return $e(o("No connection"),o("This page will open by itself once you are back."));let r=e===401||e===404&&n==="games";if(r&&$o())return{...$e(o("You have been signed out"),o("Sign in to go on from here."),s),tellsOfSigningOut:!0};if(e===401)return $e(o("Sign in first"),o("This page belongs to an account."),s);if(e!==404)return $e(o("That did not work"),t);let[a,i]=Ju(n);return $e(a,i,r&&(k()?.guest??!0)?s:d)}function Ju(e){let t=k()?.username;if(e==="games"){let n=t?o("It is private and {name} has no seat in it, or the link is incomplete.",{name:t}):o("It is private, or the link is incomplete. If you play in it, sign in.");return[o("You cannot see this game"),n]}if(e==="players"||location.pathname.includes("/members/")){let n=o("The account has been deleted, or was a guest's who has since signed up.");return[o("No such player"),n]}return e==="ladders"?[o("No such ladder"),o("It has been deleted, or the link is incomplete.")]:[o("Nothing here"),o("The link may be old or incomplete.")]}function fc(e){let t=b(o("Sign out"),()=>xi().then(V)),n=k()?.guest?o("A guest who signs out cannot come back."):"";return $e(o("Account suspended"),`${e} ${n}`.trim(),t)}var Ko=new Set,Jo=()=>history.state==="extra",gc=()=>Jo()?location.href:null,Wr=gc();function Ue(e){Ko.add(e),Jo()||history.pushState("extra",""),Wr=location.href}var ve=e=>Ko.delete(e);function Gr(){Wr=gc();for(let e of Ko)e()}function yc(){let[e,t]=[Wr===location.href,!Ko.size];return Gr(),e&&t&&history.back(),e}var Zu=3e3,zu=15e3,$c={},wc=new AbortController,be={page:null,key:"",isLoading:!1},Fr=()=>be;function vc(e){return $c=e,addEventListener("popstate",()=>yc()||Zo()),addEventListener("click",ed),Zo()}function Z(e,{replace:t=!1}={}){return new URL(e,location.href).href===location.href||history[t||Jo()?"replaceState":"pushState"](null,"",e),Gr(),be.isLoading=!0,A(),Zo()}var V=ht(()=>Zo({isReload:!0}));function Lt(e){if(e.aborted)return;let t=()=>document.hidden||V(),n=setInterval(t,zu);document.addEventListener("visibilitychange",t,{signal:e}),e.addEventListener("abort",()=>clearInterval(n))}async function Zo({isReload:e=!1}={}){e&&=Ur()===be.key,e||Wi(),wc.abort();let{signal:t}=wc=new AbortController,n=await Xu(t,e).catch(a=>{let i=td(a,t);return e&&Ye(a)&&Ur()===be.key?be.page:i});if(t.aborted)return;let s=Ur(),r=!!be.page&&s!==be.key;Object.assign(be,{page:n,key:s,isLoading:!1}),So(),r&&(scrollTo(0,0),$r("main"))}var Ur=()=>`${location.pathname} ${k()?.id}`;async function Xu(e,t){await vi();for(let[n,s]of Object.entries($c)){let r=location.pathname.match(`^${n.replace(/:(\w+)/g,"(?<$1>[^/]+)")}/?$`);if(!r)continue;let a=Object.entries(r.groups??{}),i=Object.fromEntries(a.map(([c,m])=>[c,Qu(m)]));return s({params:i,query:new URLSearchParams(location.search),signal:e,isReload:t})}return ft(404)}var Qu=e=>new URLSearchParams(`part=${e}`).get("part")??"";function td(e,t){return e instanceof C?e.isSuspension?fc(e.message):(e.isPassing&&dt(Zu).then(()=>t.aborted||V()),ft(e.status,e.message)):(t.aborted||reportError(e),ft(500,o("This page could not be shown. Try loading it again.")))}function ed(e){let t=e.target instanceof Element?e.target.closest("a[href]"):null,n=e.ctrlKey||e.metaKey||e.shiftKey||e.altKey;!(t instanceof HTMLAnchorElement)||n||t.origin!==location.origin||t.target||t.download||(e.preventDefault(),Z(t.href))}var b=(e,t,n={})=>l`
  <button
    type="button"
    class="button ${n.kind??""} ${n.repeats?"repeats":""}"
    aria-label=${n.label??d}
    title=${e?d:n.label}
    aria-pressed=${n.pressed??d}
    aria-disabled=${n.disabled?"true":d}
    @click=${s=>n.disabled||qr(s,t)}
  >
    ${n.icon?E(n.icon):d}${e}
  </button>
`,gt=(e,t,n,s={})=>b("",n,{kind:"quiet square",icon:e,label:t,...s}),rt=(e,t,n)=>b(e,G(t),n),G=e=>async(...t)=>{try{await e(...t)}catch(n){throw n instanceof C&&[404,409].includes(n.status)&&await V(),n}await V()},kt=e=>e.next?b(o("Show more"),()=>e.extend(),{kind:"quiet"}):d;async function qr(e,t,n=({message:s})=>q(s)){let s=e.currentTarget;if(s.hasAttribute("aria-busy"))return;s.setAttribute("aria-busy","true");let r=e instanceof SubmitEvent?e.submitter:s;try{let a=t();A(),await a}catch(a){if(a instanceof C)n(a);else if(!(a instanceof DOMException&&a.name==="AbortError"))throw a}finally{s.removeAttribute("aria-busy"),r&&pc(r),A()}}var Vr=40,un=1.6,bc=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function kc(e,{links:t,reach:n}){for(let s of[0,.25,.5,.75,1]){e.footroom=s*Vr;let{whole:r}=e,a=t.map(({from:c,to:m})=>({from:e.toScreen(c,r),to:e.toScreen(m,r),width:2*n*r.scale})),i=bc.find(c=>!Zn(Kr(c,e,1),a));if(i)return i}return bc[0]}function Kr({isRight:e,isLow:t},n,s=n.isZoomed?3:1){let[r,a]=[s*Vr,Vr];return{x:e?n.width-r:0,y:t?n.height-a:0,width:r,height:a}}var _c=({isRight:e,isLow:t},n,s)=>l`
  <div class="zoom ${e?"right":"left"} ${t?"low":"high"}">
    ${gt("plus",o("Zoom in"),()=>s(un),{repeats:!0})}
    ${n?[gt("minus",o("Zoom out"),()=>s(1/un),{repeats:!0}),gt("maximize",o("Show the whole board"),()=>s(0))]:d}
  </div>
`;var xc=24,nd=16,od=220,Tc=["Enter"," "],Ac={"+":un,"=":un,"-":1/un,0:0},dn=e=>l`<game-board class="board" .scene=${e}></game-board>`,ae=e=>document.querySelector("game-board")?.lookAt(e),Jr=class extends HTMLElement{#t=new Uo;#e=null;#n=null;#o={key:"",placed:[]};#s=0;#r=null;#c="";#a=!0;#u=new ResizeObserver(([{contentRect:t}])=>{Object.assign(this.#t,{width:t.width||1,height:t.height||1}),this.#r=null,this.#i()});constructor(){super(),oc(this,{move:(t,n,s)=>{cancelAnimationFrame(this.#s),this.#t.shot=this.#t.moved(t,n,this.#t.shot.scale*s),this.#i()},tap:(t,n)=>this.#d(t,n)})}#l=()=>{this.#o.key="",this.#i()};connectedCallback(){this.#u.observe(this),document.fonts.addEventListener("loadingdone",this.#l)}disconnectedCallback(){document.fonts.removeEventListener("loadingdone",this.#l),this.#u.disconnect()}set scene(t){(this.#e?.ground!==t.ground||this.#e.chapter!==t.chapter)&&(cancelAnimationFrame(this.#s),this.#a=!0,this.#r=null),this.#t.bounds=t.ground.bounds,this.#e=t,this.#c=JSON.stringify([t.names,t.keepClear,t.betterClear]),this.#i()}lookAt(t){let n=this.#t,s=({x:r,y:a})=>Math.min(r,a,n.width-r,n.height-a)>xc;!n.isZoomed||t.every(r=>s(n.toScreen(r)))||this.#y(n.framing(t,n.shot.scale))}#p(){let[{focus:t=[],ground:n},s]=[this.#e,this.#t],r=t.length?s.framing(t,.75*n.fingerScale):s.whole;s.shot=r.scale>1.25*s.whole.scale?r:s.whole,this.#a=s.width===1}#i(){let[t,n]=[this.#e,this.#t],s=this.#r??=kc(n,t.ground);this.#a&&this.#p();let{scale:r}=n.shot,[a,i]=[n.toScreen({x:0,y:0}),Kr(s,n)],c=[a.x,a.y].map($=>Math.round($/nd)),m=[r,c,n.width,n.height,this.#c].join();m!==this.#o.key&&(this.#o={key:m,placed:rc(t,n,i)});let u=this.#m(),p=`translate(${tt(a)}) scale(${r})`,h=u?o("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let f=l`
      ${_c(s,n.isZoomed,$=>this.#w($))}
      <svg
        class="view"
        tabindex="0"
        role=${u?"listbox":"img"}
        aria-label="${t.description} ${h}"
        aria-multiselectable=${u?"true":d}
        aria-activedescendant=${u?`target-${u.id}`:d}
        @keydown=${$=>this.#f($)}
      >
        <g transform=${p} aria-hidden="true">
          ${ee([t.ground],()=>Zi(t))} ${ee([t],()=>t.drawing)}
        </g>
        <g aria-hidden="true">
          ${ic(this.#o.placed,n,t.cityRadius,i)}
        </g>
        <g transform=${p} role="none">
          ${ee([t],()=>this.#h())}
          <g aria-hidden="true">${t.beacon?mc(t.beacon):null}</g>
          ${u?S`<path class="cursor" aria-hidden="true" d=${At([u])} />`:null}
        </g>
      </svg>
    `;Be(f,this)}#h(){return ct(this.#e.targets,({id:t})=>t,t=>S`<circle
        class="target" role="option" id="target-${t.id}"
        aria-label=${t.label} aria-selected=${t.chosen}
        cx=${O(t).x} cy=${O(t).y} r="9"
        @click=${({detail:n})=>n||this.#g(t)}
      />`)}#m(){let{targets:t,names:n}=this.#e,s=n.find(({wanted:r})=>r)?.at??this.#t.shot;return ec(t,this.#n??s)}#d(t,n){let[s,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:m}]=[s.toBoard(t),s.shot],u=Math.max(xc/m,16),p=re(r,h=>{let f=Ji(c,h);return f<u?f:1/0});this.#g(p),n&&p&&!i&&m<.75*a.fingerScale&&this.#y(s.moved(t,t,a.fingerScale))}#f(t){if(t.ctrlKey||t.metaKey||t.altKey||t.repeat&&Tc.includes(t.key))return;let n=this.#m(),s=n&&nc(t.key,n,this.#e.targets);if(s)this.#n=O(s),this.#i(),this.lookAt([this.#n]);else if(n&&Tc.includes(t.key))this.#g(n);else if(t.key in Ac)this.#w(Ac[t.key]);else return;t.preventDefault()}#g(t){t&&(this.#n=O(t)),this.#e.choose?.(t?.id??null),A()}#w(t){let n=this.#t,s={x:n.width/2,y:n.height/2},r=this.#n&&!n.isZoomed?n.toScreen(this.#n):s;this.#y(n.moved(r,s,n.shot.scale*t))}#y(t){let[n,s]=[this.#t.shot,performance.now()],r=()=>{let a=Go()?1:(performance.now()-s)/od,i=1-(1-Math.min(1,a))**2,c=n.scale+i*(t.scale-n.scale);this.#t.shot={...O({from:n,to:t},i),scale:c},this.#i(),i<1&&(this.#s=requestAnimationFrame(r))};cancelAnimationFrame(this.#s),r()}};customElements.define("game-board",Jr);var ie=e=>e.name.split(": ").at(-1)??e.name;function ce(e,t){let n=e.find(s=>s.key===t);return n?ie(n):t}var Qn=(e,{options:t})=>e.maps.find(({key:n})=>n===t.map)?.name??t.map;function Zr(e,t,n){if(t.key==="map")return Qn(e,{options:{map:String(n)}});if(typeof n=="boolean")return n?o("Yes"):o("No");let s=t.choice_labels;return n===null?o("No limit"):s?.[String(n)]??String(n)}var zo=(e,t)=>e.options.map(n=>[n.label,Zr(e,n,t[n.key])]),le=(e,t)=>l`<li><b>${e}</b> ${t}</li>`;var Kt=(e,t)=>l`<img class=${t} alt="" src=${Jn(`covers/${e}.svg`)} />`;var zr=(e,{isNewcomer:t})=>l`<div class="shelf">${e.map(n=>sd(n,t))}</div>`;function sd(e,t){let{key:n,name:s,description:r}=e,a=l`<a class="button ${t?"primary":""}" href="/learn/${n}"
    >${o("Learn to play")}</a
  >`,i=b(o("Play a bot"),()=>to(e),{kind:t?"":"primary",label:o("Play a bot at {title}",{title:ie(e)})});return l`
    <section class="card title-card" aria-label=${s}>
      ${Kt(n,"banner")}
      <h2>${s}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${t?[a,i]:[i,a]}
        <a class="button quiet" href="/new?title=${n}">${o("Play friends")}</a>
        <a class="button quiet" href="/rules/${n}">${o("Rules")}</a>
      </div>
    </section>
  `}async function to({key:e},t="normal"){await oe();let s=await g("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:t}],visibility:"private"});await Z(`/games/${s.id}`)}var pn=(e,t,n,s,r)=>l`
  <header class="table-bar">
    <a class="button quiet square" href=${e} aria-label=${t}>${E("arrow-left")}</a>
    <h1>${n} <small>${s}</small></h1>
    ${r}
  </header>
`;var St=60,Ot=60*St,H=24*Ot,rd=ne==="en"?"en-GB":ne,Sc=navigator.languages.find(e=>e.startsWith(ne))??ne,ad=new Intl.ListFormat(rd),ot=e=>ad.format(e),eo=e=>e.toLocaleString(ne,{style:"percent"});function Xo(e){return e>.99?o("over {percent}",{percent:eo(.99)}):e<.01?o("under {percent}",{percent:eo(.01)}):eo(e)}function ke(e){let t={one:mt("ordinal, one","{place}st",{place:e}),two:mt("ordinal, two","{place}nd",{place:e}),few:mt("ordinal, few","{place}rd",{place:e})},n=new Intl.PluralRules(ne,{type:"ordinal"}).select(e);return t[n]??mt("ordinal, other","{place}th",{place:e})}var me=[{seconds:H,name:o("days"),counted:e=>w("{count} day","{count} days",e)},{seconds:Ot,name:o("hours"),counted:e=>w("{count} hour","{count} hours",e)},{seconds:St,name:o("minutes"),counted:e=>w("{count} minute","{count} minutes",e)},{seconds:1,name:o("seconds"),counted:e=>w("{count} second","{count} seconds",e)}];function ue(e){let t=s=>e===s||e>=(s>St?2:1)*s,n=me.find(s=>t(s.seconds))??me[3];return n.counted(Math.max(0,Math.floor(e/n.seconds)))}var _e=e=>(Date.parse(e)-$i())/1e3;function no(e){let t=Math.max(0,_e(e)),[n,s,r,a]=[t/H,t%H/Ot,t%Ot/St,t%St].map(Math.floor);return n?o("{days}d {hours}h left",{days:n,hours:s}):s?o("{hours}h {minutes}m left",{hours:s,minutes:r}):r?o("{minutes}m {seconds}s left",{minutes:r,seconds:a}):o("{seconds}s left",{seconds:a})}function _t(e){let t=-_e(e);return t<St?o("just now"):o("{time} ago",{time:ue(t)})}var K=e=>new Date(e).toLocaleDateString(Sc,{dateStyle:"medium"}),hn=e=>new Date(e).toLocaleString(Sc,{dateStyle:"medium",timeStyle:"short"});function Jt({bank_seconds:e,increment_seconds:t}){let[n,s]=[e,t].map(ue);return t?o("{bank}, plus {increment} a turn",{bank:n,increment:s}):o("{bank} for the whole game",{bank:n})}var Xr="guest-",xe=e=>"ABCDEF"[e],Et=e=>l`<span class="badge seat-${e}">${xe(e)}</span>`;function Y(e,t,{hasBadge:n=!1}={}){let{username:s,bot_level:r}=e.seats[t];if(t===e.you)return o("You");if(s)return s;if(!r)return o("Open seat");let a=e.seats.filter(c=>!c.username&&c.bot_level===r),i=fn(r);return a.length>1&&!n?o("{bot} {letter}",{bot:i,letter:xe(t)}):i}var fn=e=>({easy:o("Easy bot"),normal:o("Normal bot"),expert:o("Expert bot")})[e]??o("Bot"),Rt=({status:e})=>({resigned:o("resigned"),forfeited:o("forfeited")})[e],oo=e=>e.startsWith(Xr)?l`<small>${Xr}</small>${e.slice(Xr.length)}`:e,Zt=(e,t)=>ot(t.map(n=>Y(e,n))),It=(e,t)=>l`<span class="seat-label"
    >${Et(t)}<bdi>${oo(Y(e,t,{hasBadge:!0}))}</bdi></span
  >`,Fe=({status:e,seats:t})=>e==="open"&&t.some(n=>n.status==="invited"&&n.account_id===k()?.id),gn=({away_until:e})=>e&&_e(e)>0?e:null;function Qo({seats:e}){let t=e.flatMap(({username:s,account_id:r})=>s&&r!==k()?.id?s:[]),n=e.flatMap(({username:s,bot_level:r})=>!s&&r?r:[]);return ot([...t,...n.length>1?[w("{count} bot","{count} bots",n.length)]:n.map(fn)])}var yn=(e,t,n,s)=>l`
  <ul class="players of-${e.seats.length}" aria-label=${o("Players")}>
    ${e.seats.map(r=>{let a=n.includes(r.seat);return l`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===e.you?"me":""}"
        >
          ${Et(r.seat)}
          <span class="who">
            <bdi>${oo(Y(e,r.seat,{hasBadge:!0}))}</bdi>
            ${a?l`<span class="unseen">${o("to play")}</span>`:d}
            ${id(r)}
          </span>
          <span class="figures">${s.figures(e,t,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function id(e){return Rt(e)?l`${E("flag")}<span class="unseen">${Rt(e)}</span>`:gn(e)?l`${E("tree-palm")}<span class="unseen">${o("on vacation")}</span>`:d}var cd={last_train:o("A player placed their last train."),max_rounds:o("That was the last round."),out_of_points:o("A player ran out of points."),sixth_ticket:o("A player completed six tickets."),stalemate:o("No more routes were being claimed.")},ld={agreed:o("The players agreed to cancel it."),annulled:o("An admin annulled it."),called_off:o("It was called off."),declined:o("An invitation was declined."),expired:o("Its seats were not taken in time."),ladder_deleted:o("Its ladder was removed."),unplayed:o("It was ended before anyone still in it had moved.")};function wn(e){let{result:t,you:n}=e;if(e.annulled)return o("Annulled");if(!t)return o("Cancelled");let s=t.ranks.flatMap((r,a)=>r===1?a:[]);return s.length===t.ranks.length?o("A draw"):n!==null&&s.includes(n)?s.length>1?o("A shared win"):o("You won"):w("{names} won","{names} won",s.length,{names:Zt(e,s)})}function Oc(e,t){return t==="players_left"?md(e):t!=="adjudicated"?cd[t]:e.ladder_id?o("The season's close or an admin ended the game early, so the scores stood as they were."):o("An admin ended the game early, so the scores stood as they were.")}function Ec({annulled:e,annulled_reason:t,cancel_reason:n,ladder_id:s,seats:r}){if(t!==null)return o("Its result was struck out: {reason}",{reason:t});let a=ld[n??""]??"";return s&&r.some(Rt)&&!e&&n!=="ladder_deleted"?`${a} ${o("Whoever had left it still takes a loss.")}`:a}function md(e){return e.seats.filter(Rt).map(({seat:n,status:s})=>{let r=Y(e,n);return s==="resigned"?n===e.you?o("You resigned."):o("{name} resigned.",{name:r}):n===e.you?o("You forfeited on time."):o("{name} forfeited on time.",{name:r})}).join(" ")}function ts(e,t,n,s){let r=[],a;for(let i of t){let{seq:c,seat:m,version:u}=i;if(i.type==="turns_taken_back")for(let f of r)f.isUndone||=f.isTurn&&f.events[0].version>i.data.to_version;let p=dd(i,e),h=p?Ic(Y(e,m??0),p):pd(i,e)??n.milestone(s,i,e);h?r.push({seq:c,seat:p?m:null,text:h,events:[i]}):a?.seat===m&&a.events[0].version===u?a.events.push(i):m!==null&&r.push(a={seq:c,seat:m,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=n.deeds(s,i.events);c.length&&(i.text=Ic(ud(e,i.events[0]),ot(c)))}return r.filter(({text:i})=>i)}var Qr=e=>e.by==="player"&&!e.planned,Ic=(e,t)=>mt("a line of the log, which may be written as a label and a note","{who} {deed}.",{who:e,deed:t});function ud(e,{seat:t,by:n,planned:s}){let r=Y(e,t??0);if(s)return o("Your plan");let{username:a,status:i}=e.seats[t??0];return n==="timeout"||n==="bot"&&a&&i!=="playing"?t===e.you?o("A bot, playing for you,"):o("A bot, playing for {name},",{name:r}):r}function dd(e,{time_outs_to_forfeit:t}){switch(e.type){case"timed_out":return o("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:t});case"resigned":return o("resigned");case"forfeited":return o("forfeited on time");case"cancel_offered":return o("offered to cancel the game");case"cancel_withdrawn":return o("withdrew the offer to cancel");case"cancel_declined":return o("declined to cancel the game");case"take_back_asked":return o("asked to take a turn back");case"take_back_agreed":return o("agreed to the take-back");case"take_back_withdrawn":return o("withdrew the take-back");case"take_back_declined":return o("declined the take-back");case"turns_taken_back":return o("took a turn back");default:return}}function pd(e,t){switch(e.type){case"game_started":return o("The game began.");case"game_restored":return o("The server was restored from a backup.");case"cancel_lapsed":return o("The offer to cancel lapsed.");case"take_back_lapsed":return o("The take-back lapsed.");case"game_annulled":return o("The result was annulled.");case"game_finished":return o("The game is over. {outcome}.",{outcome:wn(t)});case"game_cancelled":return o("The game was cancelled.");default:return}}var hd=900,fd=3e3,$n=class{#t=new Map;#e={key:"",story:[]};constructor(t,n,s){this.shown=t,this.client=n,this.map=s}get story(){let{game:t,events:n}=this.shown,s=`${n.length} ${t.last_event_seq}`;if(s!==this.#e.key){let r=n.filter(({seq:a})=>a<=t.last_event_seq);this.#e={key:s,story:ts(t,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:t,events:n}=this.shown,s=this.story.filter(({isUndone:c})=>!c);if(!t)return s.slice(Math.max(0,s.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===t.seat&&Qr(c.events[0]),a=n.findLast(c=>c.seq===t.last_turn_seq&&Qr(c)),i=Math.max(a?.seq??0,s.findLast(r)?.seq??0);return s.filter(({seq:c})=>c>i)}get news(){let{lines:t}=this;return this.#n(t),t.flatMap(({seq:n,events:s})=>s.map(r=>({event:r,delay:this.#t.get(n)?.delay??0})))}view(t){let{lines:n}=this;this.#n(n);let s=n.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=s.at(-1)??this.story.findLast(a=>!a.isUndone&&!n.includes(a));return l`
      <button class="ticker" ?disabled=${!t} @click=${t}>
        <span class="unseen">${o("The latest move:")}</span>
        ${r?lt(r.seq,l`<span class="line">
                  ${r.seat===null?d:Et(r.seat)}<span>${r.text}</span>
                </span>`):d}
        ${t&&s.length>1?l`<small>${w("+{count} more","+{count} more",s.length-1)}</small>`:d}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${n.map(({text:a})=>l`<span>${a} </span>`)}
      </p>
    `}#n(t){let n=t.filter(({seq:i})=>!this.#t.has(i)),s=Go()?0:Math.min(hd,fd/t.length),r=performance.now(),a=Math.max(r-s,...t.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of n)a+=s,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(A,a-r+1)}};var es={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},gd="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",yd="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",wd="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",Mc={red:e=>w("{count} red","{count} red",e),yellow:e=>w("{count} yellow","{count} yellow",e),green:e=>w("{count} green","{count} green",e),blue:e=>w("{count} blue","{count} blue",e),black:e=>w("{count} black","{count} black",e),white:e=>w("{count} white","{count} white",e),grey:e=>w("{count} of any colour","{count} of any one colour",e),locomotive:e=>w("{count} locomotive","{count} locomotives",e)},ns={red:o("red route"),yellow:o("yellow route"),green:o("green route"),blue:o("blue route"),black:o("black route"),white:o("white route"),grey:o("grey route")},Bt=({options:e},t)=>t.grey&&e.title==="first-journey"&&e.grey_routes?"grey":t.colour,Nc=e=>Object.keys(Mc).filter(t=>e[t]),Wt=e=>ot(Nc(e).map(t=>Mc[t](e[t]))),os=e=>Object.fromEntries(e.map(t=>[t,e.filter(n=>n===t).length])),ta=(e,t={})=>ct(Nc(e),n=>`${n} ${e[n]}`,n=>l`
      <span
        class="train-card hue-${n} ${e[n]>1?"pile":""} ${t[n]?"drawn":""}"
      >
        <b>${e[n]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${n==="locomotive"?yd:gd} />
          <path class="wheels" d=${wd} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${es[n]} />
        </svg>
        ${t[n]?l`<small>+${t[n]}</small>`:d}
      </span>
    `);function ss(e,t){let n=Wt(e);return l`
    <div
      class="hand"
      role="img"
      aria-label=${n?o("Cards: {cards}",{cards:n}):o("No cards")}
    >
      ${n?ta(e,t):l`<small>${o("No cards")}</small>`}
    </div>
  `}var rs=(e,t)=>l`
  <span class="pips hue-${e}">
    ${Array.from({length:t},()=>l`<svg viewBox="-7 -6 14 12"><path d=${es[e]??""} /></svg>`)}
  </span>
`;var $d=330,vd=.66;function as(e,t,n){let s=new WeakMap;return r=>{let{box:a,layouts:i}=s.get(r)??{box:ye(t(r),0),layouts:new Map};s.set(r,{box:a,layouts:i});let[c,m]=innerHeight>innerWidth?[(innerHeight-$d)/innerWidth,e.upright]:[innerHeight/(vd*innerWidth),e.wide],u=Math.round(10*nt(c*a.width/a.height||1,1,m))/10;return i.has(u)||i.set(u,n(r,u)),i.get(u)}}var vn=13,de=14,Pc=de/2+.75,bd=150,kd=52,ea=class{constructor(t,n){let s=bd/_d(t),r={x:s,y:s*n};this.map=t,this.cities=t.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=so(this.cities),this.ticketById=so(t.tickets);let a=t.routes.filter(({id:c,twin:m})=>!m||c<m),i=so(t.routes);this.tracks=a.flatMap(c=>{let m=c.between.map(y=>this.cityById[y]),u={from:m[0].at,to:m[1].at},[p,h]=m.map(y=>this.#t(c,y,a)),f=Math.max(0,1-p-h-kd*c.length/Q(u.from,u.to)),$={from:O(u,p+f/2),to:O(u,1-h-f/2)};return(c.twin?[c,i[c.twin]]:[c]).map((y,v)=>{let{from:T,to:_}=xd($,c.twin?2*v-1:0);return{...y,name:this.nameOf(y),from:T,to:_,course:[u.from,T,_,u.to]}})}),this.trackById=so(this.tracks),this.ground={bounds:ye(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:t}){let[n,s]=t.map(r=>this.cityById[r].name);return o("{one} – {other}",{one:n,other:s})}ticketName=t=>this.nameOf(this.ticketById[t]);#t(t,n,s){let r=({between:i})=>this.cityById[i[0]===n.id?i[1]:i[0]].at,a=s.filter(i=>i!==t&&i.between.includes(n.id)).map(i=>{let c=jt(n.at,r(i))-jt(n.at,r(t)),m=Math.acos(Math.cos(c*Math.PI/180));return Pc*(2+ +!!t.twin+ +!!i.twin)/2/Math.tan(Math.max(m,.1)/2)});return Math.min(.3,Math.max(1.3*vn,...a)/Q(n.at,r(t)))}},Gt=as({upright:1.7,wide:1.3},e=>e.cities,(e,t)=>new ea(e,t)),so=e=>Object.fromEntries(e.map(t=>[t.id,t]));function _d({cities:e,routes:t}){let n=so(e),s=t.map(({between:r})=>Q(n[r[0]],n[r[1]]));return s.sort((r,a)=>r-a)[s.length>>1]}function xd({from:e,to:t},n){let s=n*Pc/Q(e,t),[r,a]=[s*(e.y-t.y),s*(t.x-e.x)];return{from:{x:e.x+r,y:e.y+a},to:{x:t.x+r,y:t.y+a}}}var na=o("Press Claim."),Cc={map:"usa",welcome:o("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[o("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),o("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[o("The bot took one of the two routes to New York. The other needs a yellow card, and you have none. Press Draw cards.")],[o("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),na],[o("One ticket done, and you got a new one. The little boxes on a ticket show the cards that it needs. Claim the blue route to Miami."),o("Your trains to New York count for this ticket too. Press Claim.")],[o("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[o("Use your white card to reach Montreal."),na],[o("And your red card reaches New Orleans."),na],[o("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[o("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[o("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[o("A grey route takes any colour, as long as the cards match. Claim it to win!"),o("Pay with your two green cards. Press Claim.")]],farewell:o("That was your sixth ticket. A game also ends when someone has no trains left. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:e=>e.flatMap(t=>t.type==="claim_route"?t.route:[])};var Td=60;function Dt(e,t,n=""){let{game:s,guidance:r}=e,a=e.isMyTurn?e.mySeat:s.seats[s.waiting_on[0]],i=e.hintAwaitedAt===s.version&&!e.isSending;return l`
    <div class="prompt ${e.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${e.isSending?o("Sending your turn…"):t}</strong>
        <span>${r??(i?o("The coach is thinking…"):n)}</span>
      </p>
      ${a?.deadline?Sd(a.deadline,Ad(s,a)):d}
    </div>
  `}var Ad=(e,{seat:t,time_outs:n})=>t===e.you&&n>0&&n+1===e.time_outs_to_forfeit,Sd=(e,t)=>l`
  <span class="deadline ${t||_e(e)<Td?"urgent":""}">
    ${E("clock")}${t?o("{time}, or you forfeit",{time:no(e)}):no(e)}
  </span>
`;function bn(e){let{game:t}=e;if(t.status!=="running")return d;if(!t.waiting_on.length)return Dt(e,o("Scoring…"));let s=t.waiting_on.length===1&&t.waiting_on[0]===t.you?o("A bot is playing your turn"):o("Waiting for {names}",{names:Zt(t,t.waiting_on.filter(r=>r!==t.you))});return Dt(e,s,Od(e))}function Od({game:e,mySeat:t,isPlaying:n,plannedSteps:{length:s}}){let r=gn(e.seats[e.waiting_on[0]]);return r?o("On vacation until {date}.",{date:K(r)}):t?n?s?w("Your plan has {count} step left.","Your plan has {count} steps left.",s):"":o("You have left this game, and a bot has your seat."):o("You are watching.")}var Te=(e,t,n,s="primary")=>lt(t,b(t,()=>e.sendTurn(n),{kind:s,disabled:e.isBusy||!n.length})),vt=(e,t,n,s)=>lt(t,b(l`<span>${t}</span>`,n,{kind:"quiet tool",icon:e,...s})),oa=e=>J.gamesAwaitingMe().filter(({id:t})=>t!==e.id);function ro({game:e,guidance:t}){let[n]=oa(e);return!n||t!==null?d:l`<a class="button primary push" href="/games/${n.id}">
    ${o("Next game")} ${E("arrow-right")}
  </a>`}var Lc=e=>me.find(t=>e%t.seconds===0)??me[3];function sa(e,t,n){let s=me.find(r=>r.seconds<=Math.min(t,e||t))??me[3];return s.counted(n(100*e/s.seconds)/100)}var Rc=o("Fill this in."),Ed={bot_account:o("That account is a program, and this ladder's settings keep programs out."),control_character:o("This holds a hidden character. Type it afresh instead of pasting it."),guest_account:o("That player is a guest, and must sign up first."),guest_name:o("Names that begin like a guest's are kept for guests. Choose another."),house_bot:o("That is a house bot, which takes no invitations."),member_busy:o("That member has as many games running as anyone can."),member_paused:o("That member is paused."),missing:Rc,mixed_directions:o("Begin a right-to-left word with a letter, and keep it to one direction."),named_twice:o("That player already has a seat in this game."),no_such_account:o("Nobody has that username. Check its spelling."),no_such_member:o("No member of this ladder has that username."),not_a_name:o("Use letters or digits. Spaces and . _ - ' may go with them."),not_a_number:o("Enter a number."),not_a_url:o("Enter a whole address, such as https://example.org/hook."),not_an_email:o("Enter an email address, such as ada@example.org."),not_public:o("That address is on a private network. Use a public one, or ask the host."),not_whole:o("Enter a whole number."),only_bots:o("At least one of the players must be a person."),password_needed:o("Your password is needed. Load the page again to enter it."),takes_no_invitations:o("That player does not take invitations from you."),username_taken:o("That name is taken, or looks too like one that is. Choose another."),wrong_password:o("That is not your password.")},Id=0;function Bc(e){let n=[...e.querySelectorAll("input")].map(s=>[s.name,Md(s)]);return Object.fromEntries(n.filter(([,s])=>s))}function Md(e){let{validity:t,type:n,value:s,dataset:r}=e;if(t.badInput&&n==="number")return{code:"not_a_number"};let a=e.closest("fieldset[data-required]");if(a&&!a.querySelector(":checked"))return{code:"wrong_length",minimum:1};if(t.valueMissing)return{code:"missing"};if(t.tooShort)return{code:"wrong_length",minimum:e.minLength};if(t.typeMismatch)return{code:n==="url"?"not_a_url":"not_an_email"};if(n!=="number"||!s)return null;let[i,c]=[r.least??e.min,r.most??e.max].map(u=>u?Number(u):null),m=Number(s)*(Dc(e)??1);return m<(i??-1/0)||m>(c??1/0)?{code:"out_of_range",minimum:i,maximum:c}:t.stepMismatch?{code:"not_whole"}:null}function Dc(e){let t=e?.closest(".duration")?.querySelector("select");return t?Number(t.value):null}function Nd({code:e,minimum:t,maximum:n},s){return e==="out_of_range"?Pd(t,n,Dc(s)):e==="wrong_length"?Cd(t??0,n,s):e==="wrong_table_size"?w("This map seats at most {count} player.","This map seats at most {count} players.",n??0):Ed[e]??o("This cannot be accepted. Check it, or load the page again.")}function Pd(e,t,n){let s=n?sa(e??0,n,Math.ceil):e??0,r=n?sa(t??0,n,Math.floor):t??0;return t==null?o("Enter at least {least}.",{least:s}):e==null?o("Enter at most {most}.",{most:r}):o("Enter from {least} to {most}.",{least:s,most:r})}function Cd(e,t,n){if(n?.type==="checkbox")return o("Tick at least one.");let s=n?.type==="password"?n.value:n?.value.trim()??"";return t&&s&&[...s].length>=e?w("Use at most {count} character.","Use at most {count} characters.",t):e>1?w("Use at least {count} character.","Use at least {count} characters.",e):Rc}function is(e,t,n=""){e.querySelectorAll("[aria-invalid]").forEach(ra);let[s,r]=[document.createElement("span"),n?[n]:[]];s.className="unseen";for(let[i,c]of Object.entries(t)){let m=e.querySelector(`[name="${CSS.escape(i)}"]`),u=Nd(c,m),p=m&&Yc(m);if(!m||!p){r.push(u);continue}let h=p.querySelector("legend, .label")?.textContent??"";s.append(o("{label}: {why}",{label:h,why:u})," "),Ld(m,p,u)}let a=e.querySelector(".problem");a.replaceChildren(...r.length?[r.join(" ")]:[]),s.hasChildNodes()&&a.append(s),a.classList.toggle("unseen",!r.length),e.querySelector("[aria-invalid]")?.focus()}function Ld(e,t,n){let s=t.querySelector(".fault");s.id||=`fault-${++Id}`,s.textContent=n,e.setAttribute("aria-invalid","true"),e.setAttribute("aria-describedby",s.id),e.closest("details")?.setAttribute("open","")}function ra(e){let t=Yc(e);t?.querySelector(".fault")?.replaceChildren();for(let n of t?.querySelectorAll("[aria-invalid]")??[])n.removeAttribute("aria-invalid"),n.removeAttribute("aria-describedby")}var Yc=e=>e.closest(".field");var Hc=8,aa=class{constructor(t){this.data=new FormData(t);let n=s=>JSON.stringify([...s]);this.clear=()=>{n(new FormData(t))===n(this.data)&&t.reset()}}exact=t=>String(this.data.get(t)??"");text=t=>this.exact(t).trim();number=t=>Number(this.text(t));seconds=t=>this.text(t)?Math.round(this.number(t)*this.number(`${t}:unit`)):null;isOn=t=>this.data.has(t);all=t=>this.data.getAll(t).map(String)};function R(e,t,n,s={}){let{kind:r="",button:a="primary",beside:i,isCheckedByServer:c}=s;function m(p){p.preventDefault();let h=p.currentTarget,f=c?{}:Bc(h);is(h,f),!Object.keys(f).length&&qr(p,()=>n(new aa(h)),$=>Rd(h,$))}return l`
    <form class="form ${r}" novalidate @submit=${m} @input=${({target:p})=>ra(p)}>
      ${e}
      <p class="problem" role="alert"></p>
      <div class="actions"><button class="button ${a}">${t}</button>${i}</div>
    </form>
  `}function Rd(e,{code:t,faults:n,message:s}){if(!e.isConnected)return q(s);if(t==="username_taken")return is(e,{username:{code:t}});is(e,n,Object.keys(n).length?"":s)}var ia=e=>l`<small class="fault"></small>${e?l`<small>${e}</small>`:d}`,ca=(e,t,n)=>l`
  <div class="field">
    <label><span class="label">${e}</span>${t}</label>
    ${ia(n)}
  </div>
`;function z(e,t,n={}){let s=l`<input
    name=${t}
    type=${n.type??"text"}
    value=${n.value??d}
    .value=${String(n.value??"")}
    ?required=${!n.optional}
    autocomplete=${n.autocomplete??"off"}
    autocapitalize=${t.includes("username")?"none":d}
    min=${n.min??d}
    max=${n.max??d}
    minlength=${n.minLength??d}
  />`;return ca(e,s,n.hint)}function kn(e,t,{value:n,units:s,min:r,max:a,hint:i,optional:c}){let m=n?Lc(n).seconds:s[0],u=me.filter(({seconds:h})=>h===m||s.includes(h)),p=l`
    <label>
      <span class="label">${e}</span>
      <input
        name=${t}
        type="number"
        step="any"
        inputmode="decimal"
        value=${n==null?d:n/m}
        ?required=${!c}
        data-least=${r}
        data-most=${a}
      />
    </label>
    <select name="${t}:unit" aria-label=${o("{label}: unit",{label:e})}>
      ${u.map(({seconds:h,name:f})=>Wc(h,f,h===m))}
    </select>
  `;return l`<div class="field duration">${lt(n,p)}${ia(i)}</div>`}var jc=(e,t,n)=>ca(e,l`<textarea name=${t} rows="3" .defaultValue=${n} .value=${n}></textarea>`);function yt(e,t,n,{value:s,hint:r,onChange:a}={}){let c=l`<select name=${t} @change=${({target:m})=>a?.(m.value)}>
    ${n.map(([m,u])=>Wc(m,u,m===s))}
  </select>`;return ca(e,c,r)}var Wc=(e,t,n)=>l`<option value=${e} .selected=${n}>${t}</option>`,pt=(e,t,{on:n=!1,value:s="on",hint:r}={})=>l`
  <label class="tick">
    <input type="checkbox" name=${t} value=${s} ?checked=${n} .checked=${n} />
    <span><span class="label">${e}</span>${r?l`<small>${r}</small>`:d}</span>
  </label>
`,Gc=(e,t)=>l`
  <fieldset class="field" data-required>
    <legend>${e}</legend>
    ${t}${ia()}
  </fieldset>
`,Ae=(e,t=o("Password"),n="password")=>z(t,n,{type:"password",autocomplete:`${e}-password`,...e==="new"&&{minLength:Hc,hint:w("At least {count} character.","At least {count} characters.",Hc)}});function _n(e,t){let n=({target:r})=>r.select(),s=async()=>{try{await navigator.clipboard.writeText(t),q(o("Copied."))}catch{q(o("This browser does not allow copying here. Select the text, and copy it yourself."))}};return l`
    <div class="copyable">
      <input readonly aria-label=${e} .value=${t} @focus=${n} />
      ${b(o("Copy"),s,{icon:"copy"})}
    </div>
  `}async function xn(e,t){let n=document.createElement("a");n.href=URL.createObjectURL(await(await e).blob()),n.download=t,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}Ut(()=>document.querySelectorAll("dialog").forEach(e=>e.close()));function U({title:e,text:t,yes:n,fields:s,kind:r="danger"},a){let i=Uc(e,c=>{let m=async p=>{await a(p),c()},u={button:r,beside:b(o("Go back"),c)};return R([l`<p>${t}</p>`,s],n,m,u)});s||[...i.querySelectorAll("button")].at(-1)?.focus()}var cs=(e,t)=>Uc(e,n=>l`
      <p>${o("Copy it now. It is not shown again.")}</p>
      ${_n(e,t)}
      <div class="actions">${b(o("Done"),n,{kind:"primary"})}</div>
    `);function Uc(e,t){let n=document.body.appendChild(document.createElement("dialog")),s=()=>n.close();return n.setAttribute("aria-label",e),n.addEventListener("close",()=>{ve(s),n.remove(),document.activeElement===document.body&&wr()}),Be(l`<div class="stack">
      <h2>${e}</h2>
      ${t(s)}
    </div>`,n),n.showModal(),Ue(s),n}var Tn=async(e,t)=>e.accept(await t),Fc=e=>e.isPlaying?[Dd(e),Bd(e)]:d,ls=(e,t,n)=>l`
  <section class="note compact" aria-label=${e}>
    <span role="status">${t}</span>${n}
  </section>
`,qe=(e,t,n)=>b(t,n,{kind:"small",disabled:e.isBusy});function Bd(e){let{game:t,where:n}=e;if(!t.take_back)return d;let{seat:s,agreed:r}=t.take_back,a=()=>Tn(e,g("DELETE /v1/games/{game_id}/take-back",n)),i={only_to_agree:!0,version:t.version},c=()=>Tn(e,g("POST /v1/games/{game_id}/take-back",n,i)),m=Y(t,s);return s===t.you?ls(o("Take-back"),o("You have asked to take your turn back."),qe(e,o("Withdraw"),a)):r.includes(t.you??-1)?ls(o("Take-back"),o("You have agreed that {name} may take a turn back.",{name:m}),qe(e,o("Decline"),a)):ls(o("Take-back"),o("{name} asks to take a turn back.",{name:m}),[qe(e,o("Agree"),c),qe(e,o("Decline"),a)])}function Se(e){let{game:t,where:n}=e;if(!t.can_take_back||t.take_back)return d;let s=()=>Tn(e,g("POST /v1/games/{game_id}/take-back",n,{version:t.version}));return vt("rotate-ccw",o("Take back"),s,{disabled:e.isBusy})}function Dd(e){let{game:t,where:n}=e,s=t.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!s.length)return d;let r=()=>Tn(e,g("DELETE /v1/games/{game_id}/cancel",n)),a=()=>Tn(e,g("POST /v1/games/{game_id}/cancel/decline",n));return ls(o("Offer to cancel"),e.mySeat?.wants_to_cancel?o("You have offered to cancel this game."):w("{names} offered to cancel this game.","{names} offered to cancel this game.",s.length,{names:Zt(t,s)}),e.mySeat?.wants_to_cancel?qe(e,o("Withdraw"),r):[qe(e,o("Agree"),()=>Vc(e,!0)),qe(e,o("Decline"),a)])}function qc(e,t){let{ladder_id:n,seats:s}=e.game;return n&&s.some(({bot_level:a,status:i})=>a&&i==="playing")||s.some(a=>a.wants_to_cancel)?d:b(o("Offer to cancel"),()=>Vc(e,!1,t))}function Vc(e,t,n=()=>{}){let s=e.game.ladder_id?o("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):o("Once every player agrees, the game ends with no result. Bots agree at once.");U({title:o("Cancel this game?"),text:s,yes:o("Cancel the game")},async()=>{await Tn(e,g("POST /v1/games/{game_id}/cancel",e.where,{only_to_agree:t})),n()})}var An=class{constructor(t,n){this.shown=t,this.dealNow=n,t.signal.addEventListener("abort",()=>ve(this.#o)),this.isOpen&&Ue(this.#o)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(t){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:t,isOpen:!0})}button(){let{plan:t,isPlaying:n,guidance:s}=this.shown;if(!n||s!==null||this.dealNow()===null)return d;let r=this.#t?o("Resume plan"):t.status==="active"?o("Change plan"):o("Plan");return vt("route",r,this.#e)}controls(t,n,s,r=!0){let a=!s.length&&this.shown.plan.status!=="none",i=async()=>{await this.shown.setPlan(s),this.#s()};return[Dt(this.shown,t,n),[vt("arrow-left",o("Back"),this.#o),vt("undo-2",o("Undo"),()=>this.steps=s.slice(0,-1),{disabled:!s.length,repeats:!0}),vt("x",o("Discard"),this.#s),b(a?o("Delete plan"):o("Save plan"),i,{kind:"primary push",disabled:!r||!s.length&&!a})]]}stoppedNote(t){let{plan:n,isMyTurn:s}=this.shown;if(n.status!=="stopped"||n.rule==="round_over"||!s||this.isOpen)return d;let r=n.steps[n.index??-1],a=r&&t(r,n.rule??"")||kr(n);return l`<div class="note compact">
      <span>${o("Your plan has stopped. {why}",{why:a})}</span>
      ${b(o("Mend it"),this.#e,{kind:"small"})}
      ${b(o("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let t=this.shown.drafts.get("plan");return this.shown.isPlaying&&t&&t.deal===this.dealNow()?t:void 0}#e=()=>{this.steps=this.#t?.steps??this.#n,Ue(this.#o)};get#n(){let{steps:t,rule:n}=this.shown.plan;return n==="round_over"?[]:t}#o=()=>{let t=this.#t,n=t&&JSON.stringify(t.steps)!==JSON.stringify(this.#n);this.#r(n?{...t,isOpen:!1}:void 0)};#s=()=>this.#r(void 0);#r(t){this.shown.drafts.set("plan",t),this.shown.settle(),ve(this.#o),A()}};var Yd=3,Hd={west:mt("west, in one letter","W"),east:mt("east, in one letter","E")};function Kc(e,t){let n=Math.max(1,Q(e.from,e.to)/e.length-Yd);return Array.from({length:e.length},(s,r)=>{let a=O(e,(r+.5)/e.length);return S`<g transform="translate(${tt(a)})">${t(n,jt(e.from,e.to))}</g>`})}var Ve=(e,t)=>S`<path class=${e} d=${t.map(({course:n})=>Cr(n)).join("")} />`;function Jc(e,t,n){let s=n?de+1:de-4;return S`<g class="route hue-${t} ${n?"wanted":""}">${Kc(e,(a,i)=>S`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <path d=${es[t]??""} transform="scale(${s/14})" />
  `)}</g>`}function Zc(e,t,n){let s=n?de+3:de-1,r=(a,i)=>S`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <text>${xe(t)}</text>
  `;return S`<g class="trains seat-${t} ${n?"mine":""}">${Ve("line",[e])}${Kc(e,r)}</g>`}var zc=({at:e,coast:t},{isWanted:n,numbers:s,showsCoast:r})=>S`
  <g class="station ${n?"wanted":""} ${r&&t?"coast":""}" transform="translate(${tt(e)})">
    <g>
      <circle r=${n?vn+4:vn-(r&&t?0:3)} />
      <text class=${s.length>1?"crowded":""}>${s||(r&&t?Hd[t]:"")}</text>
    </g>
  </g>
`;function Xc(e,t){let n=t,s=e.flatMap(({between:a,course:i})=>{let c=a[0]===n;return n=a[c?1:0],c?i:i.toReversed()}),r=Cr(s);return S`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function Qc(e,t){let n=tl(e,t);return s=>n.get(s)?.cost??1/0}function ms(e,t,n){let s=tl(t,n);if(!s.has(e))return null;let r=[];for(let a=s.get(e);a?.step;a=s.get(a.from))r.push(a.step);return r}function tl(e,t){let n=new Map,s=[[{place:e,from:e}]];for(let[r,a=[]]of s.entries())for(let{place:i,from:c,step:m}of a)if(!n.has(i)){n.set(i,{cost:r,from:c,step:m});for(let u of t(i)){let p=u.between[u.between[0]===i?1:0];(s[r+u.cost]??=[]).push({place:p,from:i,step:u})}}return n}var Ke=(e,t)=>e.legal_actions.filter(n=>n.type==="claim_route").filter(({route:n})=>t?.includes(n)??!0).sort((n,s)=>(n.cards.locomotive??0)-(s.cards.locomotive??0)),Yt=({claims:e},t)=>e.find(({route:n})=>n===t)?.seat,ao=(e,t,{id:n,twin:s,length:r})=>Yt(e,n)===void 0&&Yt(e,s)!==(t??-1)&&r<=(e.trains_left[t??-1]??1/0);function la({locomotive:e=0,...t},n){return e+(n==="grey"?Math.max(0,...Object.values(t)):t[n]??0)}function Sn(e,t,n){let[s,{you:r}]=[Yt(t,n.id),e];if(s===r)return o("It is yours.");if(s!==void 0)return o("Claimed by {name}.",{name:Y(e,s)});if(Yt(t,n.twin)===r)return o("You have the route beside it, and may not have both.");if(r!==null&&!ao(t,r,n))return w("You have only {count} train left.","You have only {count} trains left.",t.trains_left[r]);let a=Bt(e,n),i=Wt({[a]:n.length});if(Ke(e,[n.id]).length)return o("It takes {cards}. You can claim it.",{cards:i});let c=n.length-la(t.my_hand,a);return r!==null&&c>0?w("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):o("It takes {cards}.",{cards:i})}var Je="coast to coast",Wd=20,ma=({options:e})=>e.title==="first-journey"&&e.coast_to_coast!=="off";function el({cities:e},t,{coast_bonus:n}){let{you:s,options:r}=t,a=["west","east"].every(c=>e.some(({coast:m})=>m===c));return s===null||!ma(t)||!a?!1:!(r.title==="first-journey"&&r.coast_to_coast==="first"?n.includes(!0):n[s])}function On(e,t,n,{seat:s,hand:r},a){let i=({id:u})=>Yt(n,u)===s,c=e.tracks.flatMap(u=>{let{between:p,length:h}=u;if(i(u))return{between:p,cost:0,track:u};let f=Math.max(0,h-la(r,Bt(t,u)));return ao(n,s,u)?{between:p,cost:Wd*h+2*f+1,track:u}:[]}),m=e.cities.flatMap(({id:u,coast:p})=>p?{between:[u,` ${p}`],cost:0}:[]);return a.map(u=>{let p=u===Je,h=p?[...c,...m]:c,[f,$]=p?[" west"," east"]:e.ticketById[u].between,y=ms(f,$,I=>h.filter(({between:B})=>B.includes(I))),v=(y??[]).flatMap(I=>I.track??[]),T=v.filter(I=>!i(I)),_=T.reduce((I,{length:B})=>I+B,0),j=p?[y?.at(0),y?.at(-1)].flatMap(I=>I?.between[0]??[]):[f,$];return{id:u,name:p?o("Coast to coast"):e.ticketName(u),ends:j.map(I=>e.cityById[I]),way:v,needed:T,trains:y&&_<=n.trains_left[s??0]?_:1/0}})}var us=e=>e.toSorted((t,n)=>t.trains-n.trains||0);var ua={mine:2600,coast:3800,theirs:1800},Gd=14,ds=class{#t=[];#e=0;constructor(t,n){this.shown=t,this.map=n,this.#e=t.game.last_event_seq}get#n(){let{events:t,game:n}=this.shown;for(let i of t.filter(({seq:c})=>c>this.#e&&c<=n.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#o(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#o(i.seat,Je);let[s]=this.#t;if(!s)return;let r=n.state,[a]=On(Gt(this.map),n,r,{seat:s.seat,hand:{}},[s.id]);return{key:s,goal:a,isMine:s.seat===n.you,name:Y(n,s.seat)}}line(){let t=this.#n;return t?.goal.way.length?lt(t.key,Xc(t.goal.way,t.goal.ends[0].id)):d}view(){let t=this.#n;return l`<div class="celebration" role="status">
      ${t?lt(t.key,Ud(t)):d}
    </div>`}#o(t,n){t!==null&&this.#t.push({seat:t,id:n})===1&&this.#s()}#s(){let[{seat:t,id:n}]=this.#t,s=n===Je?ua.coast:ua.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#s(),A()},t===this.shown.game.you?s:ua.theirs)}};function Ud({goal:e,isMine:t,name:n}){let s=e.id===Je,[r,a]=e.ends.map(m=>m.name),i=s?o("Coast to coast!"):o("Ticket complete!"),c=s?o("{name} joined the coasts",{name:n}):o("{name} completed a ticket",{name:n});return l`
    <div class="party ${t?"mine":""} ${s?"coast":""}">
      ${Array.from({length:t?Gd:0},()=>l`<i></i>`)}
      <p>
        ${E(s?"flag":"ticket")}<strong>${t?i:c}</strong>
        <span>${o("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var Fd=400;function io(e,t){if(!e.game.allows_hints)return d;let n=()=>JSON.stringify([e.staged,e.drafts.get("plan")]),s=async()=>{let r=n();e.hintAwaitedAt=e.game.version;let a=await qd(e).finally(()=>e.hintAwaitedAt=null);if(a.version!==e.game.version||e.isSending)return;if(!a.actions)throw new C({status:500,detail:o("The coach is stuck. Ask again.")});if(n()!==r)return q(o("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;t(a.actions,i===null?"":o("Your chance to win: {chance}.",{chance:Xo(i)})),e.settle()};return vt("lightbulb",o("Hint"),s)}async function qd(e){let t=await g("POST /v1/games/{game_id}/hints",e.where);for(;t.status==="pending"&&t.version===e.game.version;){await dt(Fd),e.signal.throwIfAborted();let n={...e.where,hint_id:t.id};t=await g("GET /v1/games/{game_id}/hints/{hint_id}",n)}return t}var Vd={title:o("Swap your tickets?"),text:o("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:o("Swap")};function nl(e,t,n,s){let r=m=>e.game.legal_actions.filter(u=>u.type===m),a=(m,u,p="")=>r(m).length?Te(e,u,r(m),`wraps ${p}`):d,i=()=>U(Vd,()=>e.sendTurn(r("swap_tickets"))),c=n?o("You can claim {route}. Tap it.",{route:n.name}):Ke(e.game).length?o("Draw cards for the gold way, or tap any route."):o("You cannot afford a route yet.");return[Dt(e,o("Your turn"),t.staged.remark||c),l`
      ${io(e,t.followHint)} ${s} ${Se(e)}
      <span class="actions push">
        ${a("draw_tickets",o("Draw tickets"))}
        ${r("swap_tickets").length?b(o("Swap tickets"),i,{kind:"wraps",disabled:e.isBusy}):d}
        ${a("draw_cards",o("Draw cards"),n?"":"primary")}
        ${a("pass",o("Pass"),"primary")}
      </span>
    `]}function ol(e,t,n){let{game:s}=e,{claim:r,ways:a}=t,i=Sn(s,s.state,n),c=r&&a.length>1?w("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${o("You can pay for the route beside it.")}`:i;return[Dt(e,n.name,t.staged.remark||c),[vt("arrow-left",o("Back"),()=>t.pickRoute(null)),a.length?Te(e,o("Claim"),r?[r]:[],"primary push"):d]]}function sl(e,t){let{ways:n,claim:s,layout:r,track:a}=t,i=n.some(({route:m})=>m!==a?.id),c=n.map(m=>{let u=r.trackById[m.route],p=Bt(e,u),h=l`<span>${ta(m.cards)}</span
      >${i?rs(p,u.length):d}`;return b(h,()=>t.pickWay(m),{kind:"payment",label:o("Pay {cards} for the {route}",{cards:Wt(m.cards),route:ns[p]}),pressed:m===s})});return l`<div class="payments" role="group" aria-label=${o("Ways to pay")}>${c}</div>`}function rl(e,t){let{kept:n,staged:s}=t,r=w("Keep {count} ticket","Keep {count} tickets",n.length);return[Dt(e,o("Keep at least one ticket"),s.remark||o("One that you never complete costs nothing.")),[io(e,t.followHint),Te(e,r,n.length?[{type:"keep_tickets",tickets:n}]:[],"primary push")]]}var al=(e,t)=>t.flatMap(n=>Kd(Gt(e),n)??[]);function Kd({trackById:e,ticketName:t},n){switch(n.type){case"cards_drawn":return n.data.cards?o("drew {cards}",{cards:Wt(os(n.data.cards))}):w("drew {count} card","drew {count} cards",n.data.count);case"route_claimed":return o("claimed {route}",{route:e[n.data.route].name});case"tickets_offered":return w("drew {count} ticket","drew {count} tickets",n.data.count);case"tickets_kept":return w("kept {count} ticket","kept {count} tickets",n.data.count);case"tickets_swapped":return o("swapped tickets");case"ticket_completed":return o("completed the ticket {ticket}",{ticket:t(n.data.ticket)});case"ticket_replaced":return n.data.ticket&&o("got the ticket {ticket}",{ticket:t(n.data.ticket)});case"coast_bonus_earned":return o("joined the two coasts");case"passed":return o("passed");default:return}}var il=(e,{type:t})=>t==="deck_refilled"?o("The discards were shuffled into a new deck."):void 0;function ps(e,[t]){let{trackById:n,ticketName:s}=Gt(e);switch(t.type){case"claim_route":return o("claiming {route} with {cards}",{route:n[t.route].name,cards:Wt(t.cards)});case"keep_tickets":return o("keeping {tickets}",{tickets:ot(t.tickets.map(s))});case"draw_cards":return o("drawing cards");case"draw_tickets":return o("drawing tickets");case"swap_tickets":return o("swapping tickets");default:return o("passing")}}var hs=class{constructor(t,n){this.shown=t,this.layout=n,this.staged=t.staged??{},this.offered=t.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:t,shown:n}=this;return t?[t.id,t.twin].flatMap(s=>Ke(n.game,[s])):[]}get claim(){let t=this.ways.filter(({route:n})=>n===this.staged.route);return t.find(({cards:n})=>Wt(n)===this.staged.cards)??t.at(0)}get kept(){return this.offered.filter((t,n)=>this.isKept(n))}isKept=t=>!this.staged.dropped?.includes(t);pickRoute(t){this.shown.staged=t&&t!==this.staged.route?{route:t}:void 0}pickWay({route:t,cards:n},s){this.shown.staged={route:t,cards:Wt(n),remark:s}}toggleTicket(t){let n=this.offered.flatMap((s,r)=>this.isKept(r)===(r===t)?r:[]);this.shown.staged={dropped:n}}followHint=([t],n)=>{let s=`${o("The coach suggests {move}.",{move:ps(this.layout.map,[t])})} ${n}`;if(t.type==="claim_route")this.pickWay(t,s),ae(this.layout.trackById[t.route].course);else{let r=t.type==="keep_tickets"?t.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:s}}}};var fs=class{constructor(t,n){this.planning=t,this.layout=n,this.game=t.shown.game,this.state=this.game.state;let s=t.steps.flatMap(a=>a.type==="claim_route"?n.trackById[a.route]:[]),{you:r}=this.game;this.tracks=s.filter(({id:a,twin:i})=>Yt(this.state,a)===void 0&&Yt(this.state,i)!==r)}toggle(t){let{tracks:n,game:s,state:r}=this;if(n.includes(t))return this.#e(n.filter(i=>i!==t));if(!ao(r,s.you,t))return Sn(s,r,t);let a=n.findIndex(({id:i})=>i===t.twin);return this.#e(a<0?[...n,t]:n.with(a,t))}add(t){let n=({id:s})=>!this.tracks.some(r=>[r.id,r.twin].includes(s));this.#e([...this.tracks,...t.filter(n)])}controls(t){let{tracks:n}=this,s=w("Your plan: {count} route","Your plan: {count} routes",n.length),r=this.#t()??(t||o("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(s,r,cl(n),!this.#t())}whyStopped=(t,n)=>{if(t.type!=="claim_route")return;let{name:s,id:r}=this.layout.trackById[t.route],a=Yt(this.state,r);return n==="route_taken"&&a!==void 0?o("{name} took {route}.",{name:Y(this.game,a),route:s}):n==="owns_twin"?o("You already have the other half of {route}.",{route:s}):n==="not_enough_trains"?o("You have too few trains for {route}.",{route:s}):void 0};#t(){let t=this.state.trains_left[this.game.you??0],n=this.tracks.findIndex(({length:s})=>(t-=s)<0);if(!(n<0))return o("Your trains run out at step {step}, {route}.",{step:n+1,route:this.tracks[n].name})}#e(t){return this.planning.steps=cl(t),""}},cl=e=>e.map(({id:t})=>({type:"claim_route",route:t}));var da=2;function gs(e,t,n={}){let{game:s,state:r,news:a,verdict:i}=t,c=Gt(e),{goals:m=Jd(c,t),chosen:u=[],planned:p=[]}=n,h=x=>x.map(D=>c.trackById[D]),[f,$]=[i?.played,i?.better].map((x=[])=>h(x.flatMap(D=>D.type==="claim_route"?D.route:[]))),y=i?[]:m.flatMap(x=>x.trains<1/0?x.way:[]),v=new Set([...y,...h([...u,...p]),...f,...$]),T=new Map(a.flatMap(({event:x,delay:D})=>x.type==="route_claimed"?[[x.data.route,D]]:[])),_=c.tracks.filter(({id:x})=>Yt(r,x)===void 0||T.has(x)),j=x=>m.filter(({ends:D})=>D.includes(x)),I=({route:x,seat:D})=>{let[L,N]=[c.trackById[x],T.get(x)],Nt=Zc(L,D,D===(i?.seat??s.you??D));return N===void 0?Nt:ln(N,O(L),[Ve("fresh-route",[L]),Nt])},B=S`
    ${Ve("way",y)} ${Ve("chosen-route",h([...u,...p]))}
    <g class="wide-marks">${Fo(f,$)}</g>
    ${Ve("roadbed",_)} ${Ve("roadbed wanted",_.filter(x=>v.has(x)))}
    ${_.map(x=>Jc(x,Bt(s,x),v.has(x)))}
    ${ct(r.claims,({route:x})=>x,I)} ${n.over}
    ${c.cities.map(x=>zc(x,{isWanted:j(x).length>0,numbers:j(x).map(({number:D})=>D).filter(Boolean).join("·"),showsCoast:ma(s)}))}
    ${h(p).map((x,D)=>cn(O(x),D+1,"step large"))}
  `,M=h(r.claims.map(({route:x})=>x));return{map:e,ground:c.ground,description:o("The board. Routes claimed: {claimed} of {all}.",{claimed:M.length,all:e.routes.length}),drawing:B,cityRadius:vn,names:[...qo(f,$),...c.cities.map(x=>({at:x.at,text:x.name,wanted:j(x).length>0}))],keepClear:we([...v],de-4),betterClear:we([...c.tracks,...M],de-4),targets:[],chapter:`${s.status} ${i?.version}`}}function Jd(e,{game:t,state:n,secrets:s,verdict:r}){let a=s?.title==="first-journey"?s:null,i=r?.seat??t.you,c={seat:i,hand:a?.hands[i??-1]??n.my_hand},m=On(e,t,n,c,a?.tickets[i??-1]??n.my_tickets);return us(m).slice(0,da).map((u,p)=>({...u,number:String(p+1)}))}function ml(e,{name:t,number:n,needed:s,trains:r},{isShown:a,isPressed:i,mark:c},m){let u=s.map($=>rs(Bt(e,$),$.length)),h=r===1/0?o("out of reach"):r?null:o("already joined"),f=l`
    <span class="stub">${c??(n||E("flag"))}</span>
    <span class="journey">${t}</span>
    <span class="needs">${h?l`<small>${h}</small>`:u}</span>
  `;return b(f,m,{kind:`ticket ${a?"shown":""}`,label:h?`${t}, ${h}`:w("{name}, {count} train to go","{name}, {count} trains to go",r,{name:t}),pressed:i})}var ys=(e,t,{completed_tickets:n,coast_bonus:s},r,a)=>l`
  <ul class="plain everyones-tickets" aria-label=${o("Everyone's tickets")}>
    ${t.seats.map(({seat:i})=>{let c=[...n[i].map(e.ticketName),...s[i]?[o("Coast to coast")]:[]],m=r(i).map(e.ticketName);return l`<li>
        ${It(t,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(u=>ll("done","check",o("completed"),u))}
          ${m.map(u=>ll("","ticket",o("not completed"),u))}
          ${c.length+m.length?d:l`<small>${o("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,ll=(e,t,n,s)=>l`<span class=${e}
    ><span role="img" aria-label=${n}>${E(t)}</span>${s}</span
  >`;var ws=class{#t=null;#e="";constructor(t,n){this.shown=t,this.map=n,this.planning=new An(t,()=>1),this.celebration=new ds(t,n)}scene(t){let{shown:n,planning:s}=this,{game:r}=n,{state:a,layout:i,picks:c,plan:m,drawn:u,suggested:p}=this.#n,h=m.tracks.map(({id:_})=>_),f=c.track&&!s.isOpen?[c.track.id]:[],$={goals:u,chosen:f,planned:h,over:this.celebration.line()},y=gs(this.map,{game:r,state:a,news:t},$);if(r.status!=="running"||c.offered.length)return y;let v=i.tracks.map(_=>({..._,label:`${_.name}, ${ns[Bt(r,_)]}. ${Sn(r,a,_)}`,chosen:(s.isOpen?h:f).includes(_.id)}));return{...y,targets:v,choose:_=>{s.isOpen?this.#e=_?m.toggle(i.trackById[_]):"":n.isSending||c.pickRoute(_)},beacon:p&&!c.track?O(p):void 0}}dock(){let{shown:t,planning:n}=this,{game:s}=t,r=this.#n,{state:a,layout:i,picks:c,plan:m}=r;if(s.status!=="running"){let{secrets:f}=t;return ys(i,s,a,$=>f?.title==="first-journey"?f.tickets[$]:[])}let[u,p]=this.#s(r),h=c.ways.length>0&&!n.isOpen;return l`
      ${n.stoppedNote(m.whyStopped)} ${u}
      ${t.mySeat?[h?sl(s,c):this.#r(r),ss(a.my_hand,this.#o)]:d}
      <div class="actions">${p}</div>
    `}overlay=()=>this.celebration.view();get#n(){let{game:t,isMyTurn:n,guidance:s}=this.shown,[r,a]=[t.state,Gt(this.map)],i=new hs(this.shown,a),c=_=>On(a,t,r,{seat:t.you,hand:r.my_hand},_),m=i.offered.length?c(i.offered):us(c(r.my_tickets)),u=c(el(a,t,r)&&!i.offered.length?[Je]:[]),p=[...m.map((_,j)=>({..._,number:String(j+1)})),...u.map(_=>({..._,number:""}))],h=p.filter(({id:_})=>_===this.#t),f=i.offered.length?p.filter((_,j)=>i.isKept(j)):p.slice(0,da),$=t.status!=="running"?[]:h.length&&!i.offered.length?h:f,y=$.flatMap(_=>_.trains<1/0?_.needed:[]),T=n&&s===null&&!this.planning.isOpen?y.find(({id:_})=>Ke(t,[_]).length):void 0;return{state:r,layout:a,picks:i,plan:new fs(this.planning,a),goals:p,drawn:$,suggested:T}}get#o(){let{events:t,game:n}=this.shown,s=t.findLast(({type:r,seat:a,seq:i})=>a===n.you&&i<=n.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return os(s?.type==="cards_drawn"?s.data.cards??[]:[])}#s({picks:t,plan:n,suggested:s}){let{shown:r,planning:a}=this;return a.isOpen?n.controls(this.#e):(this.#e="",r.isMyTurn&&t.offered.length?rl(r,t):t.track?ol(r,t,t.track):r.isMyTurn?nl(r,t,s,a.button()):[bn(r),[a.button(),Se(r),ro(r)]])}#r({picks:t,plan:n,goals:s,drawn:r}){let a=t.offered.length>0,i=s.map((c,m)=>{let u=r.includes(c),p=()=>a?t.toggleTicket(m):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&n.add(c.needed),ae(c.ends.map(({at:f})=>f))),h=a?{isShown:u,isPressed:u,mark:[c.number,E(u?"check":"x")]}:{isShown:u,isPressed:c.id===this.#t};return ml(this.shown.game,c,h,p)});return l`<div
      class="tickets"
      role="group"
      aria-label=${a?o("Tickets to keep"):o("Your tickets")}
    >
      ${i}
    </div>`}};var ul=()=>l`
  <p>
    ${o("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${o("On your turn, do one thing")}</h2>
  <ul>
    ${le(o("Draw two cards."),o("You may hold any number."))}
    ${le(o("Claim a free route."),o("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${le(o("Draw two tickets."),o("Keep one or both. A ticket that you never complete costs nothing."))}
  </ul>
  <p>${o("Each colour has a shape too, which is the same on its cards and on its routes.")}</p>
  <h2>${o("Tickets")}</h2>
  <p>
    ${o("A ticket is complete as soon as your own routes join its two cities, by any path. Everyone is shown it, you score a point, and you are dealt another.")}
    ${o("The board shows a shortest way in gold, but you need not follow it.")}
  </p>
  <h2>${o("The end")}</h2>
  <p>
    ${o("The game ends when someone completes a sixth ticket or places their last train, or when nobody claims routes any more. The most points win. Equal scores go to the longer continuous route, and if that is equal too, the place is shared.")}
  </p>
  <h2>${o("The published rules")}</h2>
  <p>${o("A table that plays by them differs like this:")}</p>
  <ul>
    <li>${o("Twelve cards are locomotives, which stand for any colour. No route is grey.")}</li>
    <li>${o("In place of drawing tickets, you may swap all your open ones for two new ones.")}</li>
    <li>${o("Joining a west city (W) to an east city (E) counts as a completed ticket, once.")}</li>
    <li>
      ${o("The first to six tickets takes the Golden Ticket and wins outright. Ties are not broken.")}
    </li>
  </ul>
`;var Zd=6,pl={play:(e,t)=>new ws(e,t),scene:gs,rules:ul,lesson:Cc,deeds:al,milestone:il,turnInWords:ps,details(e,{game:t,state:n,secrets:s}){let r=s?.title==="first-journey"?s:null,a=i=>r||i===t.you;return ys(Gt(e),t,n,i=>a(i)?r?.tickets[i]??n.my_tickets:[],i=>a(i)?ss(r?.hands[i]??n.my_hand):d)},figures({options:e},{scores:t,completed_tickets:n,trains_left:s,card_counts:r},a){let c=e.title==="first-journey"&&e.coast_to_coast==="first"?n[a].length:t[a],m=t[a]-c,[u,p]=[s[a],r[a]];return[pa("ticket",l`<b>${c}</b>/${Zd}${m?`+${m}`:""}`,w("{count} point","{count} points",t[a])),pa("train-front",u,w("{count} train left","{count} trains left",u)),pa("wallet-cards",p,w("{count} card","{count} cards",p))]},resultColumns(e,{scores:t,coast_bonus:n,longest_routes:s}){let r=[{heading:o("Points"),cells:t}];return n.includes(!0)&&r.push({heading:o("Coasts"),cells:n.map(a=>a?o("Yes"):o("No"))}),s&&dl(e)&&r.push({heading:o("Longest route"),cells:s}),r},resultNote(e,{scores:t,golden_ticket:n,longest_routes:s}){return n!==null&&n===e.you?o("You took the Golden Ticket."):n!==null?o("{name} took the Golden Ticket.",{name:Y(e,n)}):!dl(e)||!s?void 0:t.some((a,i)=>t.some((c,m)=>a===c&&s[i]!==s[m]))?o("The longer route broke a tie."):o("The longest route only breaks ties.")}},dl=({options:e})=>e.title==="first-journey"&&e.tie_break!=="none",pa=(e,t,n)=>l`<span role="img" title=${n} aria-label=${n}>${E(e)}${t}</span>`;var zd={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function hl(e){let t=zd[e.map.key]?.map(m=>m.split(" ")),n=({between:m})=>t?.some(u=>m.every(p=>u.includes(p)))??!0,s=e.edges.filter(({cost:m})=>m>1),[r,a]=[s.filter(n),s.filter(m=>!n(m))],i=Xd(e,a),c=r.map(m=>`M${tt(O(m))}h0`).join("");return{under:S`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(Qd),r.toSorted((m,u)=>O(m).y-O(u).y).map(tp)]}}function Xd(e,t){let n=new Map;for(let r of t){let[a,i]=r.between.map(m=>e.edgesAt[m].flatMap(({between:u})=>u)),c=a.filter(m=>i.includes(m)&&!r.between.includes(m));for(let m of c){let u=[...r.between,m].sort().join(),p=O({from:O(r),to:e.spots[m]},1/3);n.set(u,{centre:p,fords:[...n.get(u)?.fords??[],O(r)]})}}return[...n.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${tt(a)}Q${tt(r)} ${tt(c)}`)).join("")}var Qd=e=>S`
  <g class="bridge" transform="translate(${tt(O(e))}) rotate(${jt(e.from,e.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function tp(e){let t=O(e),n=.95+.12*Math.sin(Q(t,{x:0,y:0}));return S`<g class="peak" transform="translate(${tt(t)}) scale(${n.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var fl=10,gl=8,yl={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},ha=e=>ee([e],()=>{let{under:t,over:n}=hl(e);return S`
      ${t} ${pe("plain-lines",e.edges)}
      <path class="points" d=${At(Object.values(e.spots).map(Ge))} />
      ${n}
    `}),pe=(e,t)=>S`<path class=${e} d=${At(t)} />`;function wl(e){let t=(s,r=.25,a=.75)=>({from:O(s,r),to:O(s,a)}),n=e.flatMap(s=>s.cost>1?[t(s,.12,.24),t(s,.76,.88)]:t(s));return pe("openings",n)}var co=(e,t,n="")=>S`
  <g class="rails seat-${e} ${n}">${pe("sleepers",t)}${pe("bed",t)}${pe("shine",t)}</g>
`,$l=(e,t,n)=>ln(n,O(t),S`${pe("fresh-rail",[t])}${co(e,[t])}`),fa=e=>cn(O(e),e.cost,e.cost>1?"price costly":"price"),ga=({at:e,colour:t},{isWanted:n,isDealt:s,seat:r})=>S`
  <g class="city hue-${t} ${s?"":"left-out"} ${n?"wanted":""}" transform="translate(${tt(e)})">
    ${n?S`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${yl[t]} />
  </g>
`,$s=(e,t,n="")=>S`
  <g class="marker seat-${t} ${n}" transform="translate(${tt(e)})">
    <circle r="12" /><text>${xe(t)}</text>
  </g>
`,ya=e=>l`<svg class="sign hue-${e}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${yl[e]} />
  </svg>`;function wa({lattice:e,state:t,stepsAt:n}){return e.citiesOf(t.my_cities).map(s=>({city:s,costTo:Qc(s.point,n)}))}function vl(e){let{lattice:t,network:n,start:s}=e,r=wa(e),a=[...e.openPoints,...e.isPlan&&e.marker?[e.marker]:[]];function i({between:c,cost:m}){let[u,p]=n.has(c[0])?c:c.toReversed(),h=r.filter(({costTo:v})=>s&&v(p)+m<=v(s)),f=t.edgeName([u,p]),$=m>1?o("Costly rail {where}",{where:f}):o("Rail {where}",{where:f}),y=ot(h.map(({city:v})=>v.name));return y?o("{rail}, towards {cities}",{rail:$,cities:y}):$}return[...a.map(c=>({id:c,from:t.spots[c],to:t.spots[c],label:o("Marker at {place}",{place:t.placeName(c)}),chosen:c===e.marker})),...[...e.rails,...e.openEdges].map(c=>({...c,label:i(c),chosen:e.rails.includes(c)}))]}var bl=({colour:e,name:t},n)=>l`<span class="standing">${ya(e)}${n}</span
    ><span class="place">${t}</span>`;function kl(e,t){let n=e.isPlan?e.emptied:e,s=wa(n).map(({city:r,costTo:a})=>{let i=n.start===null?null:a(n.start),[c,m]=np(r.name,i,e.isPlan&&e.network.has(r.point));return b(bl(r,c),()=>t(r),{kind:`city-card ${i===0?"done":""}`,label:m})});return l`<div class="city-cards" role="group" aria-label=${o("Your cities")}>${s}</div>`}function np(e,t,n){return t===0?[E("check"),o("{city}, joined",{city:e})]:n?[[t,E("route")],o("{city}, in your plan",{city:e})]:t===null?[d,e]:[t,w("{city}, {count} away","{city}, {count} away",t,{city:e})]}var _l=(e,t,n)=>l`
  <div class="city-cards">
    ${e.citiesOf(t).map(s=>{let r=n.has(s.point),a=l`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?o("joined"):o("not joined")}
        >${E(r?"check":"x")}</span
      >`;return l`<div class="city-card ${r?"done":""}">${bl(s,a)}</div>`})}
  </div>
`,vs=(e,t,n)=>l`
  <ul class="plain">
    ${n.map((s,r)=>s.length?l`<li>
            ${It(t,r)}
            <span class="city-names">
              ${e.citiesOf(s).map(({colour:a,name:i})=>l`<span>${ya(a)}${i}</span> `)}
            </span>
          </li>`:d)}
  </ul>
`;var bs=40,op=[o("east"),o("south-east"),o("south"),o("south-west"),o("west"),o("north-west"),o("north"),o("north-east")],xl=(e,t)=>op[Math.round(jt(e,t)/45+8)%8],Mt=e=>e.toSorted().join("_"),$a=class{constructor(t,n){let s={x:bs,y:bs*n};this.map=t,this.spots=Object.fromEntries(t.points.map(({id:r,x:a,y:i})=>[r,{x:a*s.x,y:i*s.y}])),this.edges=t.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(m=>this.spots[m]);return{id:Mt(r),between:r,cost:a,from:i,to:c}}),this.cities=t.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(t.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:ye(Object.values(this.spots),.55*bs),reach:14,leastNameSize:10,unit:s,links:this.edges,fingerScale:1.1}}edge=t=>this.edgeById[Mt(t)];citiesOf=t=>t.flatMap(n=>this.cityById.get(n)??[]);nearestCity=t=>re(this.cities,({at:n})=>Q(n,t));placeName(t){let n=this.spots[t],s=this.nearestCity(n);if(s.point===t)return s.name;let[[r,a],[i,c]]=[t,s.point].map(u=>u.split(",").map(Number)),m=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return o("{steps} {way} of {city}",{steps:m,way:xl(s.at,n),city:s.name})}edgeName([t,n]){let[s,r]=[this.spots[t],this.spots[n]],a=xl(s,{x:r.x,y:s.y+(r.y-s.y)*(bs/this.ground.unit.y)});return o("from {place}, going {way}",{place:this.placeName(t),way:a})}},xt=as({upright:1.6,wide:1},e=>e.points,(e,t)=>new $a(e,t));function ks({rails:e,completion_rails:t},n){let s=t.filter(r=>r.seat===n);return new Set([...e,...s].map(({edge:r})=>Mt(r)))}function Ze(e,t,n){let s=new Set(n?[n]:[]);for(let r of s)for(let{id:a,between:i}of e.edgesAt[r])if(t.has(a))for(let c of i)s.add(c);return s}var sp=199,Tt=e=>({marker:e.find(t=>t.type==="place_marker")?.point??null,rails:e.flatMap(t=>t.type==="place_rail"?Mt(t.edge):[])}),lo=class e{rails=[];constructor(t,n,s,{marker:r,rails:a},i){this.lattice=t,this.state=n,this.seat=s,this.isPlan=i;let c=n.markers[s];this.needsMarker=c===null,this.marker=this.needsMarker&&!n.markers.includes(r)?r:null,this.start=c??this.marker,this.track=ks(n,s),this.network=Ze(t,this.track,this.start);let m=a.map(u=>t.edgeById[u]);for(let u;u=m.find(p=>this.#t(p));)this.rails.push(u),this.track.add(u.id),this.network=Ze(t,this.track,this.start)}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((t,{cost:n})=>t+n,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:n})=>this.network.has(n))}get budget(){return this.rails.length>=sp?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(t=>!this.state.markers.includes(t))}get openEdges(){let t=[...this.network].flatMap(n=>this.lattice.edgesAt[n]);return[...new Set(t)].filter(n=>this.#t(n))}get steps(){let t=this.rails.map(({between:n})=>({type:"place_rail",edge:n}));return this.marker?[{type:"place_marker",point:this.marker},...t]:t}toggled(t){let n=this.rails.map(r=>r.id);if(t in this.lattice.spots)return{marker:t===this.marker?null:t,rails:n};let s=n.includes(t);return{marker:this.marker,rails:s?n.filter(r=>r!==t):[...n,t]}}towards(t){if(this.start===null||this.openPoints.length)return this.toggled(t);let n=(ms(this.start,t,this.stepsAt)??[]).filter(({cost:a})=>a),s=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of n)(r-=i)>=0&&s.push(a);return{marker:this.marker,rails:s}}stepsAt=t=>this.lattice.edgesAt[t].map(({id:n,between:s,cost:r})=>({id:n,between:s,cost:this.track.has(n)?0:r}));get emptied(){return new e(this.lattice,this.state,this.seat,Tt([]),this.isPlan)}get undone(){return Tt(this.steps.slice(0,-1))}#t({id:t,between:n,cost:s}){return n.some(a=>this.network.has(a))&&!this.track.has(t)&&s<=this.budget}};var _s=o("That is your turn. Press Send turn."),Tl={map:"usa",welcome:o("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[o("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),o("Good. Now press Place marker.")],[o("Each turn you lay two rails, joined to your railway. Tap the ring, and then the next one."),o("You have reached St. Louis, so it has a tick. Press Send turn.")],[o("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),_s],[o("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),o("Your two rails can go in different places. Press Send turn.")],[o("A mountain takes a whole turn too, like a river. Cross it to Winston."),_s],[o("Your last two cities are far to the west. But look: the bot has built that way. Head for its rails."),_s],[o("Rails belong to everyone. Join yours to the bot's."),o("Now you can build from the bot's whole railway too. Press Send turn.")],[o("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),_s],[o("Two more rails, and all five of your cities are joined!"),o("That joins them all. Press Send turn.")]],farewell:o("The bot loses a point for each rail that it still needs, and two over a river or mountain. A real game has more rounds, until someone has no points left. There, tap one of your cities to build towards it."),targetsOf(e){let{marker:t,rails:n}=Tt(e);return t?[t]:n}};function Al(e,t,{remark:n,planButton:s,stage:r}){let a=(p,h)=>{let{marker:f,rails:$}=Tt(p),{spots:y,edgeById:v}=t.lattice;r({marker:f,rails:$},`${rp(p,$.length)} ${h}`),ae(f?[y[f]]:$.map(T=>v[T].to))},[i,c]=ip(t),m=vt("undo-2",o("Undo"),()=>r(t.undone),{disabled:e.isSending}),u=t.state.phase==="completing"?d:[io(e,a),s,Se(e)];return[Dt(e,i,n||c),[t.isEmpty?u:m,ap(e,t)]]}function Sl({openPoints:e,budget:t}){return e.length?o("Tap a point that has no marker."):t===1?o("Tap a green line. Only a plain rail still fits this turn."):t?o("Tap a green line. A rail must touch your network."):o("No more rails fit. Tap one to pick it up again.")}function rp(e,t){return e.some(({type:n})=>n==="end_turn")?t?o("The coach would lay only this rail, and press Continue to end the turn."):o("The coach would lay no more, and press Continue to end the turn."):o("The coach would play this.")}function ap(e,{state:{phase:t},steps:n,budget:s,hasJoinedAll:r}){let a=(i,c,m="primary")=>Te(e,i,c,`${m} push`);return t==="markers"?a(o("Place marker"),n):t==="building"&&s===1&&!r?a(o("Continue"),[...n,{type:"end_turn"}],""):t==="building"||r?a(o("Send turn"),n):a(o("Finish for me"),[...n,{type:"complete_for_me"}],"")}function ip({state:e,budget:t,spent:n,isEmpty:s,hasJoinedAll:r}){if(e.phase==="markers"){let c=s?o("Tap any point. Your railway starts there."):o("Tap another point to move it.");return[o("Place your marker"),c]}let a=e.phase==="building"?o("Your turn"):n?o("Missing rails: −{spent}",{spent:n}):o("Lay your missing rails");if(r)return[a,o("That joins them all.")];if(e.phase!=="building")return[a,o("The round is over. Join your cities and your marker.")];let i=[o("That is a whole turn."),o("Lay one more rail, or stop here with Continue."),o("Lay two rails, or one over a river or mountain.")];return[a,i[t]]}var ze={width:340,margin:14,lane:15};function Ol(e,{scores:t,ending_score:n},s){let r=e.options.title==="transamerica"?e.options.starting_points:0,a=Math.min(0,...t),i=h=>ze.margin+(r-h)/(r-a)*(ze.width-2*ze.margin),c=Math.ceil((r-a)/17),m=Array.from({length:r-a+1},(h,f)=>a+f),u=ze.lane*t.length+8,p=t.map((h,f)=>`${Y(e,f)} ${h}`).join(", ");return l`
    <svg
      class="score-track"
      viewBox="0 0 ${ze.width} ${u+15}"
      role="img"
      aria-label=${o("Scores: {scores}. The game ends at {end}.",{scores:p,end:n})}
    >
      <rect
        class="out"
        x=${i(n)}
        width=${ze.width-i(n)}
        height=${u}
      />
      <path class="buffers" d="M${i(n)} 0V${u}" />
      ${m.filter(h=>h%c===0).map(h=>S`
            <path class="mark" d="M${i(h)} 0V${u}" />
            <text class="figure" x=${i(h)} y=${u+8}>${h}</text>
          `)}
      ${t.map((h,f)=>{let $=ze.lane*f+11;return S`<g class="token seat-${f}">
          <path class="slide" d="M${i(h+s[f])} ${$}H${i(h)}" />
          <circle cx=${i(h)} cy=${$} r="8" /><text x=${i(h)} y=${$}>${xe(f)}</text>
        </g>`})}
    </svg>
  `}function El(e,t){let n=xt(e),s=c=>t.flatMap(m=>m.type===c?[m.data.edge]:[]),[r,a]=[s("rail_placed"),s("completion_rail_placed")];return[...t.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>o("put a marker {where}",{where:xs(n,[c])})),...r.length?[w("laid a rail {where}","laid {count} rails {where}",r.length,{where:xs(n,r.flat())})]:[],...a.length?[w("added a missing rail","added {count} missing rails",a.length)]:[]]}function Il(e,t,n){switch(t.type){case"round_started":return o("Round {round} began.",{round:t.data.round});case"round_ended":return t.data.finishers.length?o("The round ended: {names} joined all five cities.",{names:Zt(n,t.data.finishers)}):o("The round ended: the rails ran out.");case"round_scored":{let{round:s,points_lost:r}=t.data.last_round,a=r.map((i,c)=>va(n,c,i));return o("Round {round} was scored: {losses}.",{round:s,losses:ot(a)})}default:return}}function va(e,t,n){if(t===e.you)return n?w("You lost {count} point","You lost {count} points",n):o("You lost nothing");let s=Y(e,t);return n?w("{name} lost {count} point","{name} lost {count} points",n,{name:s}):o("{name} lost nothing",{name:s})}function Ml(e,t){let n=xt(e),s=t.find(a=>a.type==="place_marker");if(s)return o("a marker {where}",{where:xs(n,[s.point])});let r=t.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?w("a rail {where}","{count} rails {where}",r.length,{where:xs(n,r.flat())}):o("no more rails")}function xs({cities:e,spots:t,nearestCity:n},s){let r=e.find(({point:a})=>s.includes(a));return r?o("at {city}",{city:r.name}):o("near {city}",{city:n(t[s[s.length-1]]).name})}function Ts(e,t,n,s,r){let a=n.last_round;if(!a)return d;let i=new Set(a.rails.map(({edge:u})=>Mt(u))),c=a.points_lost.map((u,p)=>{let h=va(t,p,u),f=[Et(p),l`<b class=${u?"lost":"gained"}>${u?`−${u}`:0}</b>`];return b(f,()=>r?.(p),{kind:"loss",label:h,pressed:p===s,disabled:!r})}),m=a.points_lost[s]?a.markers[s]:e.citiesOf(a.cities[s])[0].point;return l`
    <section class="round-end" aria-label=${o("Round {round}",{round:a.round})}>
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${Y(t,s)}</bdi></b> ${cp(a.completions[s].map(e.edge))}
      </p>
      ${_l(e,a.cities[s],Ze(e,i,m))}
      ${Ol(t,n,a.points_lost)}
    </section>
  `}function cp(e){if(!e.length)return l`<span>${o("No rail is missing.")}</span>`;let t=[1,2].flatMap(s=>{let r=e.filter(a=>a.cost===s).length;return r?l`${r} × <span class="coin ${s>1?"costly":""}">${s}</span>`:[]}),n=e.reduce((s,{cost:r})=>s+r,0);return l`<span>
    ${o("Missing rails:")} ${t[0]} ${t[1]?l`+ ${t[1]}`:d} = <b>${n}</b>
  </span>`}var Oe=({last_round:e,round:t})=>e?.round===t,mo=({you:e},{points_lost:t})=>e!==null&&t[e]?e:t.indexOf(Math.max(...t));function uo(e,t,{draft:n,isOpen:s}={}){let{game:r,state:a,secrets:i,verdict:c}=t,m=xt(e);if(Oe(a)&&a.last_round)return ba(e,r,a.last_round,mo(r,a.last_round));let u=a.cities??(i?.title==="transamerica"?i.cities:null),p=c?.seat??r.you,h=u?.[p??-1]??a.my_cities,f=ks(a,p),$=Ze(m,f,a.markers[p??-1]??null),y=m.edges.filter(({id:L,between:N})=>f.has(L)&&$.has(N[0])),v=a.completion_rails.filter(({seat:L})=>L===p||p===null),[T,_]=[c?.played,c?.better].map(L=>mp(m,L??[])),j=n?.rails??[],I=s&&n?n.openEdges:[],B=S`
    ${ha(m)} ${pe("network",y)} ${wl(I)}
    ${up(m,t)} ${Pl(m,r,v,"missing")}
    ${co(p??0,j,n?.isPlan?"planned":"staged")}
    ${Cl(m,r,h,c?null:u)} ${dp(m,t)}
    ${j.map((L,N)=>n?.isPlan?cn(O(L),N+1,"step"):fa(L))}
    ${n?.marker?$s(m.spots[n.marker],p??0,"staged"):null}
    ${Fo(T,_)}
  `,M=[...a.rails,...v].map(({edge:L})=>m.edge(L)),x=w("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),D=Nl(m,B,h,[...M,...j,...I,...T,..._],[...a.markers,n?.marker]);return{...D,names:[...qo(T,_),...D.names],description:x,chapter:`building-${a.round}-${c?.version}`,focus:[...T,..._].flatMap(({from:L,to:N})=>[L,N])}}function ba(e,t,n,s){let r=xt(e),a=n.completions[s].map(r.edge),i=n.rails.map(({edge:p})=>r.edge(p)),c=n.cities.map((p,h)=>h===s?p:[]),m=S`
    ${ha(r)} ${pe("finished-rails",i)} ${co(s,a,"missing")}
    ${Cl(r,t,[],c)} ${$s(r.spots[n.markers[s]],s)}
    ${a.map(fa)}
  `,u=Nl(r,m,c[s],[...i,...a],[n.markers[s]]);return{...u,keepClear:[...u.keepClear,...we(a.map(p=>Ge(O(p))),32)],description:o("The board after round {round}, with missing rails. Player: {name}.",{round:n.round,name:Y(t,s)}),names:u.names.filter(({wanted:p})=>p),chapter:`scored-${s}`,focus:a.flatMap(({from:p,to:h})=>[p,h])}}var Nl=({map:e,ground:t,cities:n,spots:s},r,a,i,c)=>({map:e,ground:t,drawing:r,cityRadius:fl,names:n.map(({id:m,at:u,name:p})=>({at:u,text:p,wanted:a.includes(m)})),keepClear:[...we(i,gl),...we(c.flatMap(m=>m?Ge(s[m]):[]),18)],betterClear:we(t.links.filter(lp).map(m=>Ge(O(m))),12),targets:[]}),lp=e=>e.cost>1;function mp({spots:e,edgeById:t},n){let{marker:s,rails:r}=Tt(n);return s?[Ge(e[s])]:r.map(a=>t[a])}function up(e,{game:t,state:n,news:s}){let r=s.slice(s.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:m})=>c.type==="rail_placed"?[[Mt(c.data.edge),m]]:[])),i=({edge:c})=>a.has(Mt(c));return[Pl(e,t,n.rails.filter(c=>!i(c))),ct(n.rails.filter(i),({edge:c})=>Mt(c),({edge:c,seat:m})=>$l(m,e.edge(c),a.get(Mt(c))??0))]}var Pl=(e,t,n,s)=>t.seats.map(({seat:r})=>{let a=n.filter(i=>i.seat===r);return co(r,a.map(({edge:i})=>e.edge(i)),s)}),Cl=(e,t,n,s)=>e.cities.map(r=>{let a=s?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=t.seats.length;return a<0?ga(r,{isDealt:i,isWanted:n.includes(r.id)}):ga(r,{isDealt:i,isWanted:!0,seat:a})}),dp=({spots:e},{state:t,news:n})=>t.markers.map((s,r)=>{if(!s)return null;let a=n.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=$s(e[s],r);return a?ln(a.delay,e[s],i):i});var As=class{#t={version:0,text:""};#e=!1;#n=null;constructor(t,n){this.shown=t,this.map=n;let s=()=>["markers","building"].includes(this.#o?.phase)?this.#o.round:null;this.planning=new An(t,s)}scene(t){let{shown:n,map:s}=this,r=this.#r;if(r)return ba(s,n.game,r,this.#d(r));let a={game:n.game,state:this.#o,news:t},i=this.#c;return!i||!this.#s?uo(s,a,{draft:i}):{...uo(s,a,{draft:i,isOpen:!0}),targets:vl(i),choose:c=>c?this.#a(i.toggled(c)):this.#l(Sl(i))}}dock(){let{shown:t}=this,n=this.#r;if(n)return this.#f(n);let s=this.#c,{cities:r}=this.#o,a=r?vs(xt(this.map),t.game,r):d;if(!s)return[bn(t),a,l`<div class="actions">${this.#m()}</div>`];let[i,c]=this.#h(s);return l`
      ${this.planning.stoppedNote(this.#i)} ${i}
      ${kl(s,m=>this.#p(s,m))}
      <div class="actions">${c}</div>
    `}get#o(){return this.shown.game.state}get#s(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[t,{game:n,isPlaying:s,drafts:r}]=[this.#o,this.shown],{last_round:a}=t;if((this.shown.isMyTurn||Oe(t))&&(this.#e=!1),Oe(t)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=n.options.title==="transamerica"&&n.options.confirm_rounds,m=s&&t.markers[n.you??0]===null;return i&&m&&!c?a:null}get#c(){let{game:t,isMyTurn:n,isPlaying:s,staged:r}=this.shown;if(t.you===null||!s)return;let a=this.planning.isOpen||!n,i=a?Tt(this.planning.steps):r??Tt([]);return new lo(xt(this.map),this.#o,t.you,i,a)}#a=(t,n="")=>{let{shown:s,planning:r}=this;r.isOpen?r.steps=this.#u(t):s.staged=t,this.#l(n)};#u({marker:t,rails:n}){let[s,{steps:r}]=[xt(this.map),this.planning],a=m=>new lo(s,this.#o,this.shown.game.you??0,m,!0),i=a(Tt(r)).start===null,c=a({marker:t,rails:i?Tt(r).rails:n});return c.start===null?r.filter(({type:m})=>m==="place_rail"):c.steps}#l(t){this.#t={version:this.shown.game.version,text:t}}#p(t,n){if(!this.#s||this.shown.guidance!==null||t.network.has(n.point))return ae([n.at]);let s=t.towards(n.point),r=s.marker===t.marker&&s.rails.length===t.rails.length;this.#a(s,r?o("No more of the way to {city} fits in this turn.",{city:n.name}):"");let a=t.lattice.edgeById[s.rails[s.rails.length-1]];return ae([a?.to??n.at])}#i=t=>{let n=t.type==="place_marker"?this.#o.markers.indexOf(t.point):-1;return n<0?void 0:o("{name} put a marker on your point.",{name:Y(this.shown.game,n)})};#h(t){let{shown:n,planning:s}=this,r=this.#t.version===n.game.version?this.#t.text:"";if(s.isOpen){let i=t.start?0:Tt(s.steps).rails.length,c=t.start?o("Tap lines or cities in order. They are built on your turns."):i?o("Tap a point for your marker. The rails that it touches are kept."):o("Tap a point for your marker, and then lines in order."),m=w("Your plan: {count} rail","Your plan: {count} rails",t.rails.length+i);return s.controls(m,r||c,t.steps,!i)}let a=s.button();return n.isMyTurn?Al(n,t,{remark:r,planButton:a,stage:this.#a}):[bn(n),[a,Se(n),this.#m(),ro(n)]]}#m(){return this.#o.last_round&&this.shown.game.status==="running"?vt("history",o("Last round"),()=>this.#e=!0):d}#d(t){return this.#n?.round===t.round?this.#n.seat:mo(this.shown.game,t)}#f(t){let[{shown:n},s,{round:r}]=[this,this.#o,t],a=p=>this.#n={round:r,seat:p},i=Ts(xt(this.map),n.game,s,this.#d(t),a);if(n.game.status!=="running")return l`<h3>${o("The last round")}</h3>
        ${i}`;let c=()=>{n.drafts.set("round-seen",r),this.#e=!1,n.settle()},m=Oe(s)&&!n.isMyTurn,u=Oe(s)?Te(n,o("Next round"),[{type:"confirm_round"}],"primary push"):b(o("Continue"),c,{kind:"primary push",disabled:n.isBusy});return l`
      ${m?bn(n):Dt(n,o("Round {round} is over",{round:r}))}
      ${i}
      <div class="actions">
        <small>${o("Tap a player to see their rails.")}</small
        >${m?ro(n):u}
      </div>
    `}};var Ll=()=>l`
  <p>
    ${o("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${o("A round")}</h2>
  <ol>
    ${le(o("Cities."),o("You get five, one of each colour. Nobody else has any of them."))}
    ${le(o("Markers."),o("In turn, each player puts a marker on a free point."))}
    ${le(o("Rails."),o("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${le(o("The end."),o("The round stops the moment that anyone's five cities are joined."))}
  </ol>
  <h2>${o("Where you can build")}</h2>
  <p>
    ${o("A rail must touch your network: your marker, and all that rails join to it. On the board it is edged in gold. Once it meets a rival's, you both build from the whole of it. So let others lay the rails that you need, and try not to lay theirs.")}
  </p>
  <h2>${o("Scoring")}</h2>
  <p>
    ${o("Whoever is not joined loses a point for each plain rail, and two for each costly one, that they still need to join their cities and their marker. The server finds the cheapest way, unless the table has chosen to lay them by hand.")}
  </p>
  <p>
    ${o("When someone is down to 0, or the table's last round has been played, the most points win. Equal scores share a place.")}
  </p>
  <h2>${o("The published rules")}</h2>
  <p>${o("A table that plays by them has two more:")}</p>
  <ul>
    <li>${o("A round also ends when 84 rails are down.")}</li>
    <li>
      ${o("If the lowest score after round two is 4 or more, a barrier is set 3 below it, and the game ends when anyone falls that far.")}
    </li>
  </ul>
`;var Rl={play:(e,t)=>new As(e,t),scene:uo,rules:Ll,lesson:Tl,deeds:El,milestone:Il,turnInWords:Ml,details(e,{game:t,state:n,secrets:s}){if(Oe(n)&&n.last_round)return Ts(xt(e),t,n,mo(t,n.last_round));let r=t.seats.map(({seat:i})=>i===t.you?n.my_cities:[]),a=s?.title==="transamerica"?s.cities:n.cities??r;return vs(xt(e),t,a)},figures:(e,{scores:t},n)=>l`<b>${t[n]}</b> <span class="unit">${w("point","points",t[n])}</span>`,resultColumns:(e,{scores:t})=>[{heading:o("Points"),cells:t}]};var Ee={transamerica:Rl,"first-journey":pl};var Bl=({take_back:e,seats:t})=>JSON.stringify([e,t.map(n=>n.wants_to_cancel)]),En=class{plan={status:"none",steps:[]};isSending=!1;listeners=[];secrets=null;guidance=null;hintAwaitedAt=null;#t=0;constructor(t,n,s,r){this.game=t,this.events=n,this.signal=s,this.drafts=r,this.where={game_id:t.id}}get mySeat(){return this.game.you===null?null:this.game.seats[this.game.you]}get isPlaying(){return this.game.status==="running"&&this.mySeat?.status==="playing"}get hasCompany(){let t=this.game.seats.filter(({seat:n})=>n!==this.game.you);return this.mySeat!==null&&t.some(({username:n,bot_level:s})=>n||!s)}get isMyTurn(){return this.game.legal_actions.length>0}get isBusy(){return this.isSending||this.#t!==0}get plannedSteps(){return this.plan.status==="active"?this.plan.steps:[]}get staged(){let t=this.drafts.get("turn");return t?.version===this.game.version?t.staged:void 0}set staged(t){this.drafts.set("turn",t&&{version:this.game.version,staged:t})}accept(t){if(t.last_event_seq<this.game.last_event_seq)return;let n=t.version!==this.game.version||t.status!==this.game.status,s=Bl(t)!==Bl(this.game);this.game=t,n&&(this.staged=void 0),(n||s)&&this.settle(),A()}settle(){clearTimeout(this.#t),this.#t=setTimeout(()=>{this.#t=0,A()},450)}async sendTurn(t){}async setPlan(t){}};var hp=1100,Ss=class extends En{#t=-1;constructor(t,n,s,r){super(fp(t),[],r,new Map),this.positions=t.positions,this.lesson=n,this.guidance="";do this.#n();while(!this.game.result&&(this.step<s||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:t})=>t.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(t){let n=s=>JSON.stringify([this.lesson.targetsOf(s),s.map(r=>"tickets"in r?r:r.type)]);if(n(t)!==n(this.taught))return this.staged=void 0,q(o("That is allowed in a real game. For now, do as the guide says."));this.#n(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await dt(hp),this.signal.aborted)return;this.#n()}}#n(){let{taught:t,events:n,secrets:s=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of n)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=s,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:t})}};function fp({options:e}){let t=[null,"easy"].map((s,r)=>({seat:r,bot_level:s,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:t,you:0,last_event_seq:0,annulled_reason:null}}async function Dl({params:{title:e},query:t,signal:n}){if(!Object.hasOwn(Ee,e))return ft(404);let s=Ee[e],{lesson:r}=s,[a,i,c]=await Promise.all([W(),Ho(`recordings/${e}.json`),g("GET /v1/titles/{title}/maps/{map}",{title:e,map:r.map}),Wo({title:e,key:r.map})]);if(!i)throw Fn();let m=a.find(I=>I.key===e),u=new Ss(i,r,Number(t.get("step")),n),[p,h]=[s.play(u,c),new $n(u,s,c)],f=t.has("step"),$=!1;function y(I){let x=(f?r.targetsOf(u.taught):[]).flatMap(L=>I.targets.find(N=>N.id===L)??[]).find(({chosen:L})=>!L);return{...I,targets:x?[x]:[],choose:L=>{$=!L&&!!x,L&&I.choose?.(L)},beacon:x&&O(x)}}function v(I,B){if(!u.isMyTurn)return o("Now it is the bot's turn. Watch the board.");if($&&!I)return o("Tap inside the blue ring.");let[M,x]=r.steps[u.step];return I&&B?x??M:M}let T=()=>l`
    <h2>${o("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${b(o("Start"),()=>f=!0,{kind:"primary push"})}
    </div>
  `,_=()=>l`
    <section class="ending won">
      <h2 role="status">${E("trophy")}${o("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${p.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${o("Rules")}</a>
      ${b(o("Play a real game"),()=>to(m,"easy"),{kind:"primary push",disabled:u.isBusy})}
    </div>
  `;function j(){let{game:I,step:B}=u,M=y(p.scene(h.news)),x=!M.beacon;u.guidance=v(x,r.targetsOf(u.taught).length>0),f&&!n.aborted&&location.search!==`?step=${B}`&&history.replaceState(history.state,"",`?step=${B}`);let D=r.steps.length,L=l`<small class="progress"
      >${o("{number} of {total}",{number:Math.min(B+1,D),total:D})}</small
    >`;return l`
      <div class="table lesson ${x?"ready":""} ${I.result?"over":""}">
        ${pn("/",o("Leave the lesson"),ie(m),"",L)}
        ${yn(I,I.state,I.waiting_on,s)} ${h.view()} ${dn(M)}
        <section class="dock" aria-label=${o("Your move")}>
          ${I.result?_():f?p.dock():T()}
        </section>
        ${p.overlay?.()}
      </div>
    `}return{title:o("Learn {title}",{title:m.name}),fullScreen:!0,view:j}}var Os=e=>l`
  <dl class="facts">
    ${e.map(([t,n])=>l`<div>
          <dt>${t}</dt>
          <dd>${n}</dd>
        </div>`)}
  </dl>
`,F=(e,t,n)=>e.length?l`<ul class="rows">
        ${ct(e,gp,s=>l`<li>${t(s)}</li>`)}
      </ul>`:l`<p class="empty">${n}</p>`,gp=(e,t)=>e.id??e.game_id??e.account_id??t,et=(e,t)=>l`<span class="lines"><b>${e}</b><small>${t}</small></span>`;var Es=({status:e,state:t})=>e==="cancelled"&&!t;function In({cancel_reason:e,creator_id:t,seats:n}){if(e==="expired")return o("Not filled in time");let s=e==="declined",r=n.find(i=>s?i.status==="declined":i.account_id===t);if(!r?.username||!(s||e==="called_off"))return o("Cancelled");if(r.account_id===k()?.id)return s?o("You declined"):o("You called it off");let a=r.username;return s?o("{name} declined",{name:a}):o("{name} called it off",{name:a})}var po=e=>e.creator_id===k()?.id,ho=({seats:e})=>e.flatMap(({status:t,username:n})=>t==="invited"&&n?n:[]),Xe=({seats:e})=>e.filter(({status:t})=>t==="open").length;function Is(e){let t=Jt(e.clock);return ho(e).length+Xe(e)>1?o("The game and its clock start when the last seat is taken: {clock}.",{clock:t}):o("The game and its clock start as soon as you sit down: {clock}.",{clock:t})}var Ms=({id:e})=>g("POST /v1/games/{game_id}/join",{game_id:e}),Ns=({id:e})=>g("POST /v1/games/{game_id}/leave",{game_id:e});var Ps=e=>e.legal_actions.length>0;function Mn(e){if(e.status==="open")return yp(e);let t=_t(e.updated_at);if(Es(e))return{text:In(e),time:t};let n=e.you===null?null:e.seats[e.you];return n?.status==="resigned"&&!e.annulled?{text:o("You resigned"),time:t}:n?.status==="forfeited"&&!e.annulled?{text:o("You forfeited on time"),time:t}:e.status!=="running"?{text:wn(e),time:t}:n?wp(e,n):{text:o("In play"),time:t}}function yp(e){if(Fe(e))return{text:o("You are invited"),time:_t(e.created_at),needsMe:!0};let t=Xe(e);return{text:t?w("{count} seat free","{count} seats free",t):o("Waiting for {names}",{names:ot(ho(e))}),time:o("Clock: {time}",{time:ue(e.clock.bank_seconds)})}}function wp(e,t){let n=e.waiting_on.filter(a=>a!==t.seat),s=vp(e,Ps(e)?t:e.seats[n[0]]),r=$p(e,t);return r?{text:r,time:s,needsMe:!0}:n.length?{text:o("Waiting for {names}",{names:Zt(e,n)}),time:s}:{text:e.waiting_on.length?o("Your time ran out"):o("Being scored"),time:s}}function $p(e,t){return e.take_back&&!e.take_back.agreed.includes(t.seat)?o("Allow a take-back?"):Ps(e)?o("Your turn"):!t.wants_to_cancel&&e.seats.some(s=>s.wants_to_cancel)?o("Agree to cancel?"):null}function vp(e,t){return t&&gn(t)?t.account_id===k()?.id?o("You are on vacation"):o("On vacation"):t?.deadline?no(t.deadline):_t(e.updated_at)}var he=(e,t,n)=>F(e,s=>bp(s,t),n);function bp(e,t){let{text:n,time:s,needsMe:r}=Mn(e);return l`
    <a class="row game-row" href="/games/${e.id}">
      ${Kt(e.title,"thumbnail")}
      <span class="lines">
        ${et(l`${ce(t,e.title)}
          ${e.ladder_id?l`<span class="pill">${o("Ladder")}</span>`:d}`,kp(e))}
        <span class="standing">
          ${r?l`<span class="pill bright">${n}</span>`:l`<span>${n}</span>`}
          <small>${s}</small>
        </span>
      </span>
    </a>
  `}function kp(e){let t=Qo(e);return t?e.seats.some(s=>s.account_id&&s.account_id===k()?.id)?o("with {names}",{names:t}):t:e.status==="open"?o("Nobody else yet"):o("Nobody else")}async function Yl({signal:e}){let[t,n]=await Promise.all([W(),k()?_p(e):null]);return n?.current.length||n?.past.items.length?{title:o("My games"),view:()=>Tp(t,n)}:{title:o("Play"),view:()=>xp(t)}}async function _p(e){await J.whenKnown(),J.whenAnyComes(V,e);let[t,n]=await Promise.all([P("GET /v1/games",{stage:"current"}),$t("GET /v1/games",{stage:"past",limit:5})]),s=({seats:c,you:m})=>c[m??-1].deadline??"9",r=t.filter(Ps);r.sort((c,m)=>s(c).localeCompare(s(m)));let a=t.filter(c=>Mn(c).needsMe),i=t.filter(({status:c})=>c==="running");return{myTurn:r,current:[...new Set([...r,...a,...i,...t])],past:n}}function xp(e){let t=X("You need no account to play. Have one? <link>Sign in</link>.",{link:n=>l`<a href="/sign-in">${n}</a>`});return l`
    <header class="hero">
      <h1>${o("All aboard")}</h1>
      <p>
        ${o("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${zr(e,{isNewcomer:!0})}
    ${k()?d:l`<p class="centred faint">${t}</p>`}
  `}var Tp=(e,{myTurn:t,current:n,past:s})=>l`
  <header class="heading">
    <h1>${o("My games")}</h1>
    <a class="button ${t.length?"":"primary"}" href="/new"
      >${E("plus")}${o("New game")}</a
    >
  </header>
  ${t.length?Ap(t):d}
  ${he(n,e,o("You have no game on. Start one below."))}
  ${k()?.guest?l`<p class="note">
          <span>${o("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${ut("/sign-up")}>${o("Sign up to play anywhere")}</a>
        </p>`:d}
  ${s.items.length?l`<h2>${o("Past games")}</h2>
          ${he(s.items,e,"")}${kt(s)}`:d}
  <h2>${o("Start a game")}</h2>
  ${zr(e,{isNewcomer:!1})}
`,Ap=e=>l`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${w("Take your turn","Take your turns",e.length)}</b>
      <span>${w("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${E("chevron-right")}
  </a>
`;var Hl={cancel_declined:o("An offer to cancel was declined."),challenged:o("You were challenged to this game."),forfeited:o("A player forfeited on time."),message_sent:o("A message was sent in the chat."),paired:o("The ladder started this game."),plan_stopped:o("Your plan was stopped."),resigned:o("A player resigned."),round_scored:o("A round was scored."),take_back_declined:o("A take-back was declined."),timed_out:o("Your time ran out, so a bot took your turn."),turns_taken_back:o("A turn was taken back."),vacation_spent:o("A day of vacation saved you from a time-out.")};function jl(e,t){let n=[...new Set(e.map(({type:i})=>i))],s=t.seats[t.you??-1],r=t.status==="running"&&s?.status==="playing",a=w("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",t.time_outs_to_forfeit-(s?.time_outs??0));return n.flatMap(i=>[Hl[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}function Wl({type:e},t){let n=t?.you?.status,s=n==="active"||n==="paused";if(n==="invited")return o("You are invited to this ladder");switch(e){case"ladder_invited":return s?o("You have joined this ladder"):o("An invitation is closed");case"ladder_removed":return s?o("You are back in this ladder"):o("You were removed from this ladder");case"membership_paused":return n==="paused"?o("You are paused in this ladder"):o("Your pause has ended");case"ladder_closed":return o("This ladder was closed");case"ladder_handed_over":return o("This ladder was handed to you");case"season_closed":return o("A season has closed");default:return o("There is news")}}var ka={challenged:o("You have been challenged."),deadline_near:o("Your time is running out."),invited:o("You are invited to a game."),ladder_invited:o("You are invited to a ladder."),paired:o("A ladder game has started."),take_back_asked:o("A player asks to take back their turn."),timed_out:Hl.timed_out,vacation_ended:o("Your vacation has ended, and a game waits for you.")};var Sp=40,Gl=100,Ul=0;async function Fl({signal:e,isReload:t}){if(!k())return ft(401);await J.whenKnown(),J.whenAnyComes(V,e);let[n,s,r]=await Promise.all([g("GET /v1/me/overview",{}),W(),P("GET /v1/ladders",{mine:!0})]),a=Number(n.last_notification_id);t||(Ul=a-n.unread_notifications);let i=String(Math.max(0,a-qn)),{items:c}=await g("GET /v1/me/notifications",{after:i,limit:qn}),m=Op(c),u=await Ep(m);!e.aborted&&c.some(({read:h})=>!h)&&J.markRead(m[0].latest.id);function p(h){let[f,$]=[u.get(h.game_id??""),h.ladder_name];if(f){let{text:T,needsMe:_}=Mn(f);return{heading:T,subject:Ip(f,s,$),page:qt(h),needsMe:_}}if(h.game_id)return{heading:o("You gave up your seat"),subject:o("A private table")};if(h.type==="server_restored")return{heading:o("The server was restored"),subject:o("Recent turns may be lost")};let y=r.find(({id:T})=>T===h.ladder_id),v=y||h.type!=="ladder_closed"?qt(h):void 0;return{heading:Wl(h,y),subject:$??"",page:v}}return{title:o("Inbox"),view:()=>l`
      <header class="heading">
        <h1>${o("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${o("Notifications")}</a>
      </header>
      ${F(m,h=>Mp(h,p(h.latest),u.get(h.latest.game_id??"")),o("Nothing yet. Turns, invitations and results will show here."))}
    `}}function Op(e){let t=new Map;for(let n of e.toReversed()){let s=qt(n),r=t.get(s)??{id:s,latest:n,fresh:[]};Number(n.id)>Ul&&r.fresh.unshift(n),t.set(s,r)}return[...t.values()].filter(({fresh:n},s)=>n.length||s<Sp)}async function Ep(e){let t=e.flatMap(({latest:r})=>r.game_id??[]),n=[];for(;t.length;){let r=t.splice(0,Gl).join();n.push(g("GET /v1/games",{ids:r,limit:Gl}))}let s=(await Promise.all(n)).flatMap(({items:r})=>r);return new Map(s.map(r=>[r.id,r]))}function Ip(e,t,n){let[s,r]=[ce(t,e.title),Qo(e)];return n?o("{title} with {names}, in {ladder}",{title:s,names:r,ladder:n}):r?o("{title} with {names}",{title:s,names:r}):s}function Mp({latest:e,fresh:t},{heading:n,subject:s,page:r,needsMe:a},i){let c=i?jl(t.length?t:[e],i):"",m=l`
    <span class="lines">
      <b class=${a?"call":d}>${n}</b>
      <small>${s}</small>
      ${c?l`<small class="told">${c}</small>`:d}
    </span>
    <span class="lines end">
      ${t.length?l`<span class="pill bright">${o("New")}</span>`:d}
      <small>${_t(e.at)}</small>
    </span>
  `;return r?l`<a class="row" href=${r}>${m}</a>`:l`<div class="row">${m}</div>`}var _a=e=>e.holds.map(t=>l`<p class="note"><span>${Np(t,e)}</span></p>`);function Np({reason:e,until:t},{season:n,table_size:s,member_count:r,you:a}){let i={when:t?hn(t):"",number:n?.number??0};switch(e){case"ladder_paused":return o("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return o("Season {number} is nearly over, so no new game starts until it closes on {when}.",i);case"season_closing":return o("Season {number} is closing. Its last games are being scored.",i);case"too_few_members":return w("A game needs {count} more member.","A game needs {count} more members.",s-r);case"you_are_paused":return o("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return X("You are on <link>vacation</link>, so you get no new game until {when}.",{...i,link:c=>l`<a href="/settings/vacation">${c}</a>`});case"resting":return o("You resigned too many games before your opponent had moved, so you get no new one until {when}.",i);case"enough_games":return w("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",a?.running_games??0);default:return o("No new game starts for now.")}}var fo=50,Ie=({rating:e,provisional:t})=>l`${e}${t?l`<span class="faint" aria-hidden="true">?</span
          ><span class="unseen"> ${o("provisional")}</span>`:d}`,Cs=(e,t)=>[ce(t,e.title),e.format==="rated"?o("rated, tables of {size}",{size:e.table_size}):o("by challenge"),w("{count} member","{count} members",e.member_count).replace(" "," "),e.archived_at?o("archived"):e.paused&&o("paused")].filter(Boolean).join(" · "),Nn=e=>["active","paused"].includes(e?.status??""),zt=e=>e.organiser_id===k()?.id,Ls=e=>zt(e)||k()?.admin;var ql=(e,t)=>l`
  <section class="card" aria-label=${o("Your membership")}>
    ${e.you&&Nn(e.you)?Lp(e,e.you,t):[Pp(e),_a(e)]}
  </section>
`;function Pp(e){let{id:t,you:n,access:s}=e,r=n?.status==="invited",a=s==="open"&&n?.status!=="removed";if(!r&&!a&&!zt(e))return Cp(e);let i={ladder_id:t},c=()=>g("POST /v1/ladders/{ladder_id}/join",i,{}),m=()=>g("POST /v1/ladders/{ladder_id}/leave",{...i,if_status:"invited"});return k()?.guest??!0?l`
      <p>${o("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${ut("/sign-up")}>${o("Sign up to join")}</a>
        <a class="button" href=${ut("/sign-in")}>${o("Sign in")}</a>
      </div>
    `:l`
    <p>${r?o("You are invited to this ladder."):o("You are not in this ladder.")}</p>
    <div class="actions">
      ${rt(o("Join the ladder"),c,{kind:"primary"})}
      ${r?rt(o("Decline"),m):d}
    </div>
  `}function Cp({organiser_username:e,you:t}){let n=k(),s=e?l`<a href=${Vt(e)}><bdi>${e}</bdi></a>`:o("the organiser");if(n&&!n.guest){let r=l`<b><bdi>${n.username}</bdi></b>`;return l`<p>
      ${t?.status==="removed"?o("The organiser has removed you from this ladder."):d}
      ${X("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:r})}
    </p>`}return l`
    <p>
      ${X("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${ut("/sign-up")}>${o("Sign up")}</a>
      <a class="button" href=${ut("/sign-in")}>${o("Sign in")}</a>
    </div>
  `}function Lp(e,t,n){let{id:s,format:r,holds:a}=e,i={ladder_id:s,if_status:t.status},c=f=>g("POST /v1/ladders/{ladder_id}/join",i,f),m=t.status==="paused",u=z(o("Games at once"),"max_games",{type:"number",value:t.max_games,min:1,max:fo}),p=G(f=>c({max_games:f.number("max_games")})),h=l`<b>${t.rating}</b>`;return l`
    <p>
      ${t.provisional?X("Your rating is {rating}, a guess until you have played ten games.",{rating:h}):X("Your rating is {rating}.",{rating:h})}
      ${a.length?d:Rp(r,n)}
    </p>
    ${_a(e)}
    ${r==="rated"&&!m?R(u,o("Set"),p,{kind:"inline",button:""}):d}
    <div class="actions">
      ${m?rt(o("Come back"),()=>c({}),{kind:"primary"}):Bp(e)}
      ${Dp(e)}
    </div>
  `}function Rp(e,t){return e==="rated"?o("You get a game as soon as there is a new opponent, which can take until another game ends."):t?o("You are in first place, so the challenges come to you."):o("Challenge a member above you to climb.")}function Bp({id:e,format:t}){let n=G(()=>g("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),s={title:o("Pause, and give up a place?"),text:o("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:o("Pause")};return b(o("Pause"),t==="rated"?n:()=>U(s,n))}function Dp(e){let t=G(()=>g("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id})),n=[o("Your running games go on, and your rating is kept."),e.format!=="rated"&&o("If you return, you start last."),e.access!=="open"&&!zt(e)&&o("You will need a new invitation to return.")],s={title:o("Leave this ladder?"),text:n.filter(Boolean).join(" "),yes:o("Leave")};return b(o("Leave"),()=>U(s,t),{kind:"quiet"})}var Yp=2e3,xa=({holds:e})=>e.some(({reason:t})=>t==="season_closing");function Rs(e,t){xa(e)&&setTimeout(()=>t.aborted||V(),Yp)}var Ta=({number:e})=>o("Season {number}",{number:e}),Hp=({min_games:e})=>e?w("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):o("Every member gets a final place.");function Aa(e,t){let{number:n,status:s,started_at:r,closes_at:a}=t,i=s==="closed"?o("It ran from {start} to {end}.",{start:K(r),end:K(a)}):xa(e)?o("Season {number} is closing.",{number:n}):o("Season {number} closes on {when}.",{number:n,when:hn(a)});return l`<p class="faint">${i} ${Hp(t)}</p>`}function Sa(e,{number:t}){let n={ladder_id:e.id,season:t},s=()=>xn(Ht("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",n),`season-${t}.csv`),r=o("Final table of season {number} (CSV)",{number:t});return zt(e)?b(o("CSV"),s,{kind:"small",icon:"download",label:r}):d}function Vl({id:e},t,n){let s=r=>l`<a
      href="/ladders/${e}${r?`?season=${r.number}`:""}"
      aria-current=${r===n?"page":d}
      >${r?Ta(r):o("Now")}</a
    >`;return t.length?l`<nav class="tabs" aria-label=${o("Seasons")}>${[void 0,...t].map(s)}</nav>`:d}function Kl(e,t){let{season:n}=e,s=t.filter(({status:a})=>a==="closed"),r=a=>l`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${a.number}">
        ${et(o("Season {number}: final table",{number:a.number}),o("Closed on {date}",{date:K(a.closes_at)}))}
      </a>
      ${Sa(e,a)}
    </div>
  `;return!n&&!s.length?d:l`
    <section class="card" aria-label=${o("Seasons")}>
      <h2>${o("Seasons")}</h2>
      ${n?Aa(e,n):l`<p class="faint">${o("No season is running.")}</p>`}
      ${n&&!xa(e)?l`<div class="actions">${jp(e,n)}</div>`:d}
      ${s.length?F(s,r,""):d}
    </section>
  `}function jp({id:e,seasons:t},{number:n}){let s={title:o("Close season {number} now?",{number:n}),text:[o("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),t?o("The next season begins at once, with the same ratings and places."):o("No other season follows.")].join(" "),yes:o("Close the season")},r=()=>g("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:n});return b(o("Close the season"),()=>U(s,G(r)))}var Bs=(e,t)=>F(e,n=>l`
      <div class="row">
        <a class="lines" href="/games/${n.game_id}">
          ${n.players.toSorted((s,r)=>s.rank-r.rank).map(s=>Gp(s,n))}
          <small>${[_t(n.finished_at),Wp(n)].filter(Boolean).join(" · ")}</small>
        </a>
        ${n.annulled?d:t?.(n)}
      </div>
    `,o("No game has finished yet."));function Wp({annulled:e,annulled_reason:t,reason:n}){return e?o("Annulled: {reason}",{reason:t??""}):n==="cancelled"?o("Cancelled, so only leaving counts"):""}function Gp({rank:e,username:t,status:n,rating_before:s,rating_after:r},{annulled:a,reason:i}){let c=r===null||s===null?null:r-s;return l`<span>
    ${a||i==="cancelled"?"":ke(e)}
    <b><bdi>${t}</bdi></b> ${Rt({status:n})}
    ${c===null?d:Oa(c)}
  </span>`}var Oa=e=>l`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var Up={already_playing:o("playing you"),rematch_too_soon:o("played you lately"),too_many_incoming:o("busy defending"),too_many_outgoing:o("finish a challenge first")};function Ds(e,t,n=s=>qp(e,s)){if(!t.length)return l`<p class="empty">${o("Nobody has joined yet.")}</p>`;let s=r=>l`
    <tr class=${r.account_id===k()?.id?"mine":d}>
      <td class="number">${r.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${Eo(e.id,r.username)}><bdi>${r.username}</bdi></a>
            <small>${Fp(r)}</small>
          </span>
          ${n(r)}
        </span>
      </th>
      <td class="number"><b>${Ie(r)}</b></td>
      <td class="number">${r.season_wins??r.wins}/${r.season_games??r.games}</td>
    </tr>
  `;return l`
    <table class="card standings" aria-label=${o("Standings")}>
      <thead>
        <tr>
          <th class="number"><span class="unseen">${o("Place")}</span></th>
          <th>${o("Player")}</th>
          <th class="number">${o("Rating")}</th>
          <th class="number">${t[0].season_games===null?o("Won"):o("Won in season")}</th>
        </tr>
      </thead>
      <tbody>
        ${ct(t,r=>r.account_id,s)}
      </tbody>
    </table>
    ${t.some(r=>r.provisional)?l`<small>${o("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:d}
  `}function Fp(e){return"status"in e?[e.account_id===k()?.id&&o("you"),e.bot_account&&o("a program"),e.status==="paused"&&o("paused"),e.away_until&&o("away until {date}",{date:K(e.away_until)}),Up[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?o("too few games"):""}function qp({id:e,clock:t,allow_vacation:n},s){if(!("can_challenge"in s&&s.can_challenge))return d;let{username:r}=s,a=async()=>{let u=await g("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:r});await Z(`/games/${u.id}`)},c=s.away_until&&n&&t.bank_seconds>=H?o("They are on vacation, so their clock stands still until they are back."):"",m={title:o("Challenge {username}?",{username:r}),text:[o("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:Jt(t)}),c].join(" "),yes:o("Challenge"),kind:"primary"};return b(o("Challenge"),()=>U(m,a),{kind:"small primary",label:o("Challenge {username}",{username:r})})}async function Jl({params:e,query:t,signal:n}){let s={ladder_id:e.id},r=Number(t.get("season")),a=await g("GET /v1/ladders/{ladder_id}",s),i=Nn(a.you)&&!t.has("top")?a.you?.username:void 0,[c,m,u,p,h,f]=await Promise.all([W(),r?$t("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:r}):$t("GET /v1/ladders/{ladder_id}/standings",{...s,around:i}),$t("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),$t("GET /v1/games",{...s,status:"running",limit:6}),a.you?P("GET /v1/games",{...s,status:"running",mine:!0}):[],P("GET /v1/ladders/{ladder_id}/seasons",s)]);J.whenAnyComes(V,n),Lt(n),Rs(a,n);let $=`/ladders/${a.id}`,y=f.filter(({status:B})=>B==="closed"),v=y.find(({number:B})=>B===r),T=v??a.season,_=()=>p.items.filter(({you:B})=>B===null),j=!r&&m.items.some(({position:B,account_id:M})=>B===1&&M===k()?.id),I=(m.items[0]?.position??1)>1;return{title:a.name,view:()=>l`
      <header class="heading">
        <div>
          <h1><bdi>${a.name}</bdi></h1>
          <p class="faint">${Cs(a,c)}</p>
        </div>
        ${Ls(a)?l`<a class="button" href="${$}/organise"
                >${E("settings")}${o("Organise")}</a
              >`:d}
      </header>
      ${a.description?l`<p class="said" dir="auto" .textContent=${a.description}></p>`:d}
      <div class="columns">
        <div class="stack">
          ${v?d:Vp(a,j,h,c)}
          ${Vl(a,y,v)}
          <div class="heading">
            <h2>
              ${r?o("Season {number}: final table",{number:r}):o("Standings")}
            </h2>
            ${v?Sa(a,v):d}
          </div>
          ${T?Aa(a,T):d}
          ${I&&!r?l`<a href="${$}?top">${o("Show from the top")}</a>`:d}
          ${Ds(a,m.items)} ${kt(m)}
        </div>
        <div class="stack">
          ${_().length?l`<h2>${o("In play")}</h2>
                  ${he(_(),c,"")}${kt(p)}`:d}
          <h2>${o("Results")}</h2>
          ${Bs(u.items)} ${kt(u)}
          <details class="card">
            <summary>${o("How this ladder works")}</summary>
            ${Kp(a,c)}
          </details>
        </div>
      </div>
    `}}var Vp=(e,t,n,s)=>l`
  ${e.archived_at?l`<p class="note">${o("This ladder was archived on {date}. No more games start.",{date:K(e.archived_at)})}</p>`:ql(e,t)}
  ${n.length?l`<h2>${o("My games")}</h2>
          ${he(n,s,"")}`:d}
`;function Kp(e,t){let{season:n,organiser_username:s}=e,r=t.find(({key:a})=>a===e.title);return l`
    <p>
      ${e.format==="rated"?o("The server pairs members of about the same rating, and waits for a new opponent if one may come."):w("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${o("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${Os([...s?[[o("Organiser"),l`<a href=${Vt(s)}><bdi>${s}</bdi></a>`]]:[],...n?[[Ta(n),o("Closes on {date}",{date:K(n.closes_at)})]]:[],[o("Clock"),Jt(e.clock)],[o("Vacation stops clocks"),e.allow_vacation?o("Yes"):o("No")],[o("Take-backs"),e.allow_take_backs?o("If the others agree"):o("No")],...r?zo(r,e.options):[]])}
  `}var Zl=100,Jp=250,Ys="",zl=0;async function Xl({query:e,isReload:t}){let n=(e.get("search")??"").slice(0,Zl);t||(Ys=n);let s={order:"active",search:n||void 0},[r,a,i]=await Promise.all([W(),$t("GET /v1/ladders",s),k()?P("GET /v1/ladders",{...s,mine:!0}):[]]),c=p=>l`
    <a class="row" href="/ladders/${p.id}">
      ${Kt(p.title,"thumbnail")}
      ${et(l`<bdi>${p.name}</bdi>`,`${Cs(p,r)} · ${zp(p)}`)}
      ${Xp(p)}
    </a>
  `,m=()=>a.items.filter(({id:p})=>!i.some(h=>h.id===p)),u=!!n&&!i.length&&!a.items.length;return{title:o("Ladders"),view:()=>l`
      <header class="heading">
        <h1>${o("Ladders")}</h1>
        <a class="button primary" href="/ladders/new">${E("plus")}${o("New ladder")}</a>
      </header>
      <p class="faint">${o("A ladder finds you opponents, and keeps a rating of how you do.")}</p>
      <div role="search">
        <input
          type="search"
          aria-label=${o("Search by name")}
          placeholder=${o("Search by name")}
          maxlength=${Zl}
          .value=${De(Ys)}
          @input=${Zp}
        />
        <div role="status">
          ${u?l`<p class="empty">${o("No ladder has “{search}” in its name.",{search:n})}</p>`:d}
        </div>
      </div>
      ${i.length?l`<h2>${o("Mine")}</h2>
              ${F(i,c,"")}`:d}
      ${i.length&&m().length?l`<h2>${o("Others")}</h2>`:d}
      ${m().length?F(m(),c,""):d} ${kt(a)}
    `}}function Zp({target:e}){Ys=e.value,clearTimeout(zl),zl=setTimeout(()=>{if(!e.isConnected)return;let t=Ys.trim();history.replaceState(history.state,"",t?`?${new URLSearchParams({search:t})}`:location.pathname),V()},Jp)}function zp({last_game_on:e}){if(!e)return o("no games yet");let t=Math.floor(-_e(e)/H);return t<2?o("new games lately"):w("no new game for {count} day","no new game for {count} days",t)}function Xp(e){let{you:t}=e;return t?.status==="invited"?l`<span class="pill bright">${o("Invited")}</span>`:t&&Nn(t)?l`<b>${Ie(t)}</b>`:zt(e)?l`<span class="pill">${o("Organiser")}</span>`:d}var Qp=1e3,bt={width:420,height:220,left:40,right:12,top:12,bottom:26},th=60,eh=50;async function Ql({params:{id:e,username:t}}){let[n,s]=await Promise.all([g("GET /v1/ladders/{ladder_id}",{ladder_id:e}),P("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:t},1e3)]),r=[Qp,...s.map(c=>c.rating)],a=s.map((c,m)=>({...c,change:c.rating-r[m]})),i=c=>l`
    <a class="row" href="/games/${c.game_id}">
      ${et(o("{place} place",{place:ke(c.rank)}),K(c.at))}
      ${Oa(c.change)}<b>${Ie(c)}</b>
    </a>
  `;return{title:o("{username} in {ladder}",{username:t,ladder:n.name}),view:()=>l`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${t}</bdi></h1>
            <p class="faint">
              ${X("in {ladder}",{ladder:l`<a href="/ladders/${e}"><bdi>${n.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${Vt(t)}>${o("Profile")}</a>
        </header>
        ${s.length?l`<div class="card">${nh(r)}</div>`:d}
        ${F(a.slice(-eh).toReversed(),i,o("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function nh(e){let t=e.length-1,[n,s]=[Math.min(...e),Math.max(...e)],r=[10,25,50,100,250].find(y=>s-n<=4*y)??500,[a,i]=[Math.floor(n/r)*r,(Math.floor(s/r)+1)*r],[c,m]=[bt.height-bt.bottom,bt.width-bt.right],u=y=>bt.left+y/t*(m-bt.left),p=y=>c-(y-a)/(i-a)*(c-bt.top),h=Array.from({length:(i-a)/r+1},(y,v)=>a+v*r),f=e.map((y,v)=>`${u(v)},${p(y)}`).join(" "),$=w("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",t,{first:String(e[0]),last:String(e[t]),best:String(s)});return l`
    <svg
      class="chart"
      viewBox="0 0 ${bt.width} ${bt.height}"
      role="img"
      aria-label=${$}
    >
      ${h.map(y=>S`
          <path class="level" d="M${bt.left} ${p(y)}H${m}" />
          <text x=${bt.left-6} y=${p(y)+4} text-anchor="end">${y}</text>
        `)}
      <polygon points="${bt.left},${c} ${f} ${m},${c}" />
      <polyline points=${f} />
      ${t>th?null:e.map((y,v)=>S`<circle cx=${u(v)} cy=${p(y)} r="3.5" />`)}
      <text x=${bt.left} y=${bt.height-6}>${o("Joined")}</text>
      <text x=${m} y=${bt.height-6} text-anchor="end">
        ${w("After {count} game","After {count} games",t)}
      </text>
    </svg>
  `}var tm=[[5*St,30],[20*St,St],[H,12*Ot],[3*H,H],[7*H,3*H]].map(([e,t])=>({bank_seconds:e,increment_seconds:t,max_seconds:e})),oh={standard:o("Standard"),published:o("Published")},sh=o("Each player's time, which runs only on their turn. If it runs out, a bot plays that turn, and the third time-out forfeits the game."),Pn=class e{preset="standard";constructor(t,n){this.titles=t,this.title=t.find(s=>s.key===n)??t[0]}titleField(){let t=s=>{Object.assign(this,new e(this.titles,s)),A()},n=this.titles.map(({key:s,name:r})=>st(s,r));return yt(o("Game"),"title",n,{value:this.title.key,onChange:t})}optionFields(t){let{title:n,preset:s}=this,r=m=>{this.preset=m,A()},a=Object.keys(n[t]).map(m=>st(m,oh[m]??m)),i=o("Standard is Trunkline's own. Published is as in the board game's rule book."),c=yt(o("Rules"),"preset",a,{value:s,onChange:r,hint:i});return lt(n,Ea(n,n[t][s],c))}};function Ea(e,t,n){let[s,...r]=e.options.map(a=>rh(e,a,t[a.key]));return l`
    <div class="pair">${s}${n}</div>
    <details>
      <summary>${o("Fine-tune the rules")}</summary>
      <div class="stack">${lt(JSON.stringify(t),r)}</div>
    </details>
  `}function rh(e,t,n){let[s,r]=[`options.${t.key}`,t.key==="map"?"":t.description];if(t.type==="boolean")return pt(t.label,s,{on:n,hint:r});if(t.choices){let i=t.choices.map(c=>st(c,Zr(e,t,c)));return yt(t.label,s,i,{value:n,hint:r})}let a={min:t.minimum,max:t.maximum,optional:t.nullable};return z(t.label,s,{type:"number",value:n,hint:r,...a})}function Cn(e,t){let n=({key:s,type:r,choices:a})=>{let i=`options.${s}`;return r==="boolean"?t.isOn(i):a?a.find(c=>String(c)===t.text(i)):t.text(i)?t.number(i):null};return Object.fromEntries(e.options.map(s=>[s.key,n(s)]))}function Hs(e=tm[3],t=sh){let n=new Map([...tm,e].map(s=>[JSON.stringify(s),Jt(s)]));return yt(o("Clock"),"clock",[...n],{value:JSON.stringify(e),hint:t})}var js=e=>JSON.parse(e.text("clock")),st=(e,t)=>[e,t];var ah=250,ih=16,Ws=new Set;async function Gs(e){let t=await P("GET /v1/me/channels",{}),n=async s=>({...s,latest:(await em(s,1))[0]});return Promise.all(t.filter(({ladder_id:s})=>s===e).map(n))}var em=async({id:e},t)=>(await g("GET /v1/me/channels/{channel_id}/deliveries",{channel_id:e,limit:t})).items;function go(e,t=!1){let n=!Ws.has(e.id)&&!!nm(e),s=ch(e,t);return l`<span role="status" class=${n?"lost":d}>${s}</span>`}var nm=({latest:e,last_error:t})=>e?e.error:t;function ch(e,t){let{id:n,kind:s,latest:r}=e,a=nm(e);if(Ws.has(n))return o("Sending a test…");if(!r)return a?o("The last message failed. {why}",{why:a}):"";let i={when:_t(r.at),why:a??""},c=r.type==="test";return a?c?o("A test failed {when}. {why}",i):o("The last message failed {when}. {why}",i):t?o("The last mail was kept for the host {when}, and not sent.",i):c?s==="email"?o("The mail server took a test {when}. Look for it in your mailbox.",i):s==="webhook"?o("A test arrived {when}.",i):o("The push service took a test {when}. If none showed, check this device's settings.",i):o("The last message was sent {when}.",i)}function Us(e,t=""){let n=G(async()=>{let{message_id:r}=await g("POST /v1/me/channels/{channel_id}/test",{channel_id:e.id});await lh(e,r)||q(o("The server has yet to send the test. Its outcome will show beside the Test button."))}),s=()=>(Ws.add(e.id),n().finally(()=>Ws.delete(e.id)));return b(o("Test"),s,{kind:t})}async function lh(e,t){for(let n=1;n<=ih;n++)if(await dt(n*ah),(await em(e,10)).some(({message_id:s})=>s===t))return!0;return!1}function Fs(e,t){let n=e.filter(({kind:r})=>r==="webhook"),s=G(async r=>{let a=r.text("url");await mh(a,t);let i=await g("POST /v1/me/channels",{},{kind:"webhook",url:a,ladder_id:t??void 0});r.clear(),i.format==="standard"&&i.secret&&cs(o("The webhook's signing secret"),i.secret)});return l`
    ${n.length?F(n,uh,""):d}
    ${R(z(o("Webhook address"),"url",{type:"url"}),o("Add"),s,{kind:"inline",button:""})}
  `}async function mh(e,t){let n=a=>om(a)?.href.split("#")[0]??a,s=(await P("GET /v1/me/channels",{})).some(a=>a.ladder_id===t&&!a.token_id&&n(a.url??"")===n(e)),r=o("That webhook is here already. For a new secret, remove it and add it again.");if(s)throw new C({status:409,detail:r})}function uh(e){let t={channel_id:e.id},n=om(e.url??"")?.host??e.url?.split("/")[2]??"",s=()=>g("PATCH /v1/me/channels/{channel_id}",t,{active:!0}),r=G(()=>g("DELETE /v1/me/channels/{channel_id}",t)),a={title:o("Remove this webhook?"),text:o("Nothing more is sent to {host}, and its address and secret are forgotten.",{host:n}),yes:o("Remove")};return l`
    <div class="row wrapping">
      ${et(n,l`${e.active?o("On."):o("Off.")} ${go(e)}`)}
      <div class="actions">
        ${e.active?Us(e,"small"):rt(o("Turn on"),s,{kind:"small"})}
        ${b(o("Remove"),()=>U(a,r),{kind:"small quiet"})}
      </div>
    </div>
  `}var om=e=>URL.canParse(e)?new URL(e):null;var dh=o("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),yo=e=>[z(o("Name"),"name",{value:e?.name}),jc(o("Description (optional)"),"description",e?.description??"")],wo=e=>({name:e.text("name"),description:e.text("description").replaceAll(`\r
`,`
`)}),Vs=e=>l`
  ${Hs(e?.clock,dh)} ${ph(e)}
  ${pt(o("By invitation only"),"invitation",{on:e?.access==="invitation"})}
  ${pt(o("Vacation stops the clocks"),"allow_vacation",{on:e?.allow_vacation??!0,hint:o("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${pt(o("Allow take-backs"),"allow_take_backs",{on:e?.allow_take_backs,hint:o("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${pt(o("Players' own programs may join"),"allow_bots",{on:e?.allow_bots,hint:e?.allow_bots?o("Unticking this removes those that have joined."):""})}
`,Ks=e=>({clock:js(e),access:e.isOn("invitation")?"invitation":"open",allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs"),allow_bots:e.isOn("allow_bots")});function ph(e){let{season:t,seasons:n}=e??{},s=t?o("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:t.number,date:K(t.closes_at)}):o("Leave it empty for no seasons. No game starts in a season's last sixth.");return[kn(o("Length of a season"),"seasons.length_seconds",{value:n?.length_seconds,units:[H,Ot],min:St,max:1100*H,optional:!0,hint:s}),qs(o("Games for a final place"),"seasons.min_games",n?.min_games??3,0,1e3)]}function Js(e){let t=e.seconds("seasons.length_seconds");return t?{length_seconds:t,min_games:e.number("seasons.min_games")}:null}function sm(e){return e.format==="rated"?kn(o("Wait for a better pairing"),"pairing_wait_seconds",{value:e.pairing_wait_seconds,units:[St,1,Ot,H],min:0,max:30*H,hint:o("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}):[qs(o("Members above that can be challenged"),"reach",e.reach,1,100),qs(o("Games at once as the challenger"),"max_outgoing",e.max_outgoing,1,fo),qs(o("Games at once as the defender"),"max_incoming",e.max_incoming,1,fo),kn(o("Wait before a pair can play again"),"rematch_wait_seconds",{value:e.rematch_wait_seconds,units:[H,Ot],min:0,max:90*H})]}var rm=(e,{format:t})=>t==="rated"?{pairing_wait_seconds:e.seconds("pairing_wait_seconds")??0}:{reach:e.number("reach"),max_outgoing:e.number("max_outgoing"),max_incoming:e.number("max_incoming"),rematch_wait_seconds:e.seconds("rematch_wait_seconds")??0},qs=(e,t,n,s,r)=>z(e,t,{type:"number",value:n,min:s,max:r});var hh=["options","clock","allow_vacation","allow_take_backs"];function zs(e,t){if(e.archived_at){let s=r=>am(e,Zs(wo(r),e));return R(yo(e),o("Save settings"),s)}let n=l`
    ${yo(e)} ${Ea(t,e.options)} ${Vs(e)}
    ${sm(e)}
    ${pt(o("Paused"),"paused",{on:e.paused,hint:o("No new games. Running ones go on.")})}
  `;return R(n,o("Save settings"),async s=>{let r=Zs(Cn(t,s),e.options),a={...wo(s),...Ks(s),...rm(s,e),paused:s.isOn("paused")};await am(e,{...Zs(a,e),...!Ia(r)&&{options:r},...await fh(Js(s),e)})})}var Zs=(e,t)=>Object.fromEntries(Object.entries(e).filter(([n,s])=>JSON.stringify(s)!==JSON.stringify(t[n]))),Ia=e=>Object.keys(e).length===0;async function fh(e,{id:t,seasons:n}){if(!e)return n?{seasons:null}:{};let s=Zs(e,n??{});if(Ia(s))return{};let r=await g("GET /v1/ladders/{ladder_id}",{ladder_id:t}),a={...e,...r.seasons,...s};return{seasons:"length_seconds"in s?{...a,quiet_seconds:void 0}:a}}async function am(e,t){if(Ia(t))q(o("You changed nothing, so nothing was saved."));else{let n=await g("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},t),s=[o("Saved."),hh.some(r=>r in t)&&o("Running games keep their rules."),"seasons"in t&&gh(e,n)];q(s.filter(Boolean).join(" "))}await V()}function gh(e,{season:t,seasons:n}){if(!t)return"";let{number:s}=t;return e.season?n?o("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):o("Season {number} runs to its close, and no other follows it.",{number:s}):o("Season {number} has begun.",{number:s})}var im=(e,t)=>({title:o("Organising {name}",{name:e.name}),view:()=>l`
    <div class="narrow stack">
      ${Ma(e)}
      <p class="note">
        ${o("You are here as an admin, and what you change goes in the audit log.")}
      </p>
      <section class="card">
        <h2>${o("Settings")}</h2>
        ${zs(e,t)}
      </section>
      ${e.organiser_id?l`<div class="actions">${Na(e)}</div>`:d}
    </div>
  `}),Ma=({id:e,name:t})=>l`
  <header>
    <h1>${o("Organise")}</h1>
    <p>
      <a href="/ladders/${e}"><bdi>${t}</bdi></a>
    </p>
  </header>
`;function Na({id:e,archived_at:t}){let n={ladder_id:e},s={title:o("Hand the ladder over?"),text:o("The member becomes its only organiser, and its webhooks are deleted."),yes:o("Hand over"),fields:z(o("To this member"),"username")},r=async c=>{await g("POST /v1/ladders/{ladder_id}/organiser",n,{username:c.text("username")}),await Z(`/ladders/${e}`)},a={title:o("Delete this ladder?"),text:o("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:o("Delete")},i=async()=>{await g("DELETE /v1/ladders/{ladder_id}",n),await Z("/ladders")};return[b(o("Hand over"),()=>U(s,r)),t?d:b(o("Delete the ladder"),()=>U(a,i))]}async function cm({params:e,signal:t}){let n={ladder_id:e.id},s=await g("GET /v1/ladders/{ladder_id}",n);if(!k())return ft(401);if(!Ls(s))return ft(403,o("Only its organiser can do that."));let r=(await W()).find(({key:p})=>p===s.title);if(Lt(t),!zt(s))return im(s,r);let[a,i,c,m,u]=await Promise.all([$t("GET /v1/ladders/{ladder_id}/standings",n),P("GET /v1/ladders/{ladder_id}/invitations",n),$t("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),Gs(s.id),P("GET /v1/ladders/{ladder_id}/seasons",n)]);return Rs(s,t),{title:o("Organising {name}",{name:s.name}),view:()=>l`
      ${Ma(s)}
      <div class="columns">
        <div class="stack">
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${o("Bring players in")}</h2>
            ${yh(n,r,i,s.access)}
          </section>
          ${Kl(s,u)}
          <h2>${o("Members")}</h2>
          ${Ds(s,a.items,p=>wh(n,p))}
          ${kt(a)}
          <h2>${o("Results")}</h2>
          ${Bs(c.items,p=>$h(n,p))}
          ${kt(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${o("Set a game")}</h2>
            ${vh(n,s)}
          </section>
          <section class="card">
            <h2>${o("Post to a chat")}</h2>
            <p class="faint">
              ${o("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${Fs(m,s.id)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${o("Settings")}</h2>
            ${zs(s,r)}
          </section>
          <section class="card">
            <h2>${o("Records and handover")}</h2>
            ${bh(n,s)}
          </section>
        </div>
      </div>
    `}}function yh(e,t,n,s){let r=G(async u=>{await g("POST /v1/ladders/{ladder_id}/invitations",e,{username:u.text("username")}),u.clear()}),a=G(u=>g("POST /v1/ladders/{ladder_id}/bots",e,{level:u.text("level")})),i=t.bot_levels.map(u=>st(u,fn(u))),c=({username:u})=>l`
    <div class="row">
      ${et(l`<bdi>${u}</bdi>`,o("Invited"))}
      ${rt(o("Withdraw"),()=>lm(e,u,"invited"),{kind:"small",label:o("Withdraw the invitation of {username}",{username:u})})}
    </div>
  `,m={kind:"inline",button:""};return l`
    ${_n(o("The ladder's link"),`${location.origin}/ladders/${e.ladder_id}`)}
    ${s==="open"?d:l`<small>${o("The link shows the ladder, but lets nobody in. Invite each player by username.")}</small>`}
    ${R(z(o("Invite a player"),"username"),o("Invite"),r,m)}
    ${n.length?F(n,c,""):d}
    ${R(yt(o("A house bot, for when nobody else waits"),"level",i,{value:"normal"}),o("Add bot"),a,m)}
  `}var lm=(e,t,n)=>g("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:t,if_status:n});function wh(e,{username:t}){let n=o("Their running games go on. Only an invitation lets them back."),s=()=>U({title:o("Remove {username}?",{username:t}),text:n,yes:o("Remove")},G(()=>lm(e,t)));return b(o("Remove"),s,{kind:"small quiet",label:o("Remove {username}",{username:t})})}function $h(e,{game_id:t}){let n={title:o("Annul this result?"),text:o("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:o("Annul"),fields:z(o("Reason, which everyone sees"),"reason")},s=r=>g("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:t},{reason:r.text("reason")});return b(o("Annul"),()=>U(n,G(s)),{kind:"small quiet"})}function vh(e,{table_size:t}){let n=Array.from({length:t},(a,i)=>`usernames.${i}`),s=async a=>{let i=await g("POST /v1/ladders/{ladder_id}/games",e,{usernames:n.map(a.text)});await Z(`/games/${i.id}`)},r=n.map((a,i)=>z(o("Player {number}",{number:i+1}),a));return R(l`<div class="pair">${r}</div>`,o("Start the game"),s,{button:""})}function bh(e,t){let n=(s,r)=>b(s,()=>xn(Ht(`GET /v1/ladders/{ladder_id}/${r}.csv`,e),`${r}.csv`),{icon:"download"});return l`
    <div class="actions">
      ${n(o("Standings (CSV)"),"standings")} ${n(o("Results (CSV)"),"results")}
      ${Na(t)}
    </div>
  `}var kh=[st("rated",o("Rated: the server pairs the members")),st("challenge",o("Challenge: members pick whom to play"))];async function mm(){let e=new Pn(await W(),null),t="rated",n=i=>{t=i,A()},s=()=>Array.from({length:e.title.max_players-1},(i,c)=>st(c+2,w("{count} player","{count} players",c+2))),r=()=>l`
    ${yo()} ${e.titleField()}
    ${yt(o("Format"),"format",kh,{value:t,onChange:n})}
    ${t==="rated"?yt(o("Table size"),"table_size",s()):d}
    ${e.optionFields("ladder_presets")} ${Vs()}
  `,a=async i=>{let c={...wo(i),...Ks(i),options:Cn(e.title,i),seasons:Js(i),title:e.title.key,format:t,table_size:i.number("table_size")||2},{id:m}=await g("POST /v1/ladders",{},c);await Z(`/ladders/${m}`)};return{title:o("New ladder"),view:()=>l`
      <div class="narrow stack">
        <h1>${o("New ladder")}</h1>
        ${k()?.guest??!0?l`<p class="note">
                <span>${o("An organiser needs an account.")}</span>
                <a class="button small" href=${ut("/sign-up")}>${o("Sign up")}</a>
              </p>`:R(r(),o("Create ladder"),a,{kind:"card"})}
      </div>
    `}}async function um({query:e}){let t=new Pn(await W(),e.get("title")),n=e.get("invite"),s=[{choice:n?"invite":"open"}],r=()=>s.slice(0,t.title.max_players-1);function a(m,u){let p=u+1,h=[st("open",o("Whoever you send the link to")),st("invite",o("A player by name")),...t.title.bot_levels.map(y=>st(y,fn(y)))],f=y=>{m.choice=y,A()},$=()=>s=r().filter(y=>y!==m);return l`
      <div class="seat-fields">
        ${Et(p)}
        <div class="stack">
          ${yt(o("Player {number}",{number:p+1}),`seats.${p}.kind`,h,{value:m.choice,onChange:f})}
          ${m.choice==="invite"?z(o("Their username"),`seats.${p}.username`,{value:u?null:n}):d}
        </div>
        ${r().length>=t.title.min_players?gt("x",o("Remove player {number}",{number:p+1}),$):d}
      </div>
    `}async function i(m){let u=r().map(({choice:f},$)=>f==="invite"?{kind:f,username:m.text(`seats.${$+1}.username`)}:f==="open"?{kind:f}:{kind:"bot",level:f}),p={title:t.title.key,seats:[{kind:"me"},...u],options:Cn(t.title,m),clock:js(m),visibility:m.isOn("public")?"public":"private"};await oe();let h=await g("POST /v1/games",{},p);await Z(`/games/${h.id}`)}let c=()=>l`
    ${t.titleField()}
    <fieldset>
      <legend>${o("Your rivals")}</legend>
      ${ct(r(),m=>m,a)}
      ${r().length<t.title.max_players-1?b(o("Add a player"),()=>s=[...r(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):d}
    </fieldset>
    ${t.optionFields("presets")} ${Hs()}
    ${pt(o("Public"),"public",{on:e.has("public"),hint:o("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.")})}
  `;return{title:o("New game"),view:()=>l`
      <div class="narrow stack">
        <h1>${o("New game")}</h1>
        ${R(c(),o("Create game"),i,{kind:"card"})}
      </div>
    `}}async function dm({params:e}){let[t,n,s]=await Promise.all([g("GET /v1/players/{username}",{username:e.username}),W(),k()?P("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=t,c={date:K(t.created_at)},u=s.some(y=>y.account_id===a)?rt(o("Unblock"),()=>g("DELETE /v1/me/blocks/{username}",{username:r})):rt(o("Block"),()=>g("PUT /v1/me/blocks/{username}",{username:r})),p=l`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${o("Invite")}</a
    >
    ${k()?u:d}
  </div>`,h=({title:y,games:v,wins:T})=>l`
    <div class="row">
      ${Kt(y,"thumbnail")}
      ${et(ce(n,y),w("Won {wins} of {count} game","Won {wins} of {count} games",v,{wins:T}))}
    </div>
  `,f=y=>l`
    <a class="row" href=${Eo(y.ladder_id,r)}>
      ${et(y.ladder_name,w("{count} game","{count} games",y.games))}<b
        >${Ie(y)}</b
      >
    </a>
  `,$=y=>l`
    <a class="row" href="/games/${y.game_id}">
      ${et(ce(n,y.title),K(y.created_at))}
      <span>${o("{place} of {players}",{place:ke(y.rank),players:y.seats})}</span>
    </a>
  `;return{title:r,view:()=>l`
      <header class="heading">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${t.bot_account?o("A program, playing since {date}.",c):o("Playing since {date}.",c)}
            ${i?o("On vacation until {date}.",{date:K(i)}):""}
          </p>
        </div>
        ${a===k()?.id?d:p}
      </header>
      ${F(t.records,h,o("No finished games yet."))}
      ${t.ratings.length?l`<h2>${o("Ladders")}</h2>
              ${F(t.ratings,f,"")}`:d}
      ${t.recent_games.length?l`<h2>${o("Recent games")}</h2>
              ${F(t.recent_games,$,"")}`:d}
    `}}var pm=e=>l`<b>${e}</b>`;async function hm({params:e}){let t=(await W()).find(({key:n})=>n===e.title);return!t||!(t.key in Ee)?ft(404):{title:o("How to play {title}",{title:t.name}),view:()=>l`
      <article class="card prose narrow">
        ${Kt(t.key,"banner")}
        <h1>${t.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${t.key}">${o("Learn to play")}</a>
          ${b(o("Play a bot"),()=>to(t))}
        </div>
        ${Ee[t.key].rules()}
        <h2>${o("Taking a turn")}</h2>
        <p>
          ${o("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${X("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:pm})}
        </p>
        <p>
          ${X("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:pm})}
        </p>
        <p>
          ${o("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var _h=[st("auto",o("As the device has it")),st("light",o("Light")),st("dark",o("Dark"))];async function fm(){let[e,t,{mail:n},{items:s}]=await Promise.all([He(),P("GET /v1/me/blocks",{}),se(),g("GET /v1/me/revocations",{})]),r=({username:a,created_at:i})=>l`
    <div class="row">
      ${et(a,o("Since {date}",{date:K(i)}))}
      ${rt(o("Unblock"),()=>g("DELETE /v1/me/blocks/{username}",{username:a}),{kind:"small",label:o("Unblock {name}",{name:a})})}
    </div>
  `;return()=>l`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?l`<p>${o("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:d}
      <div class="actions">
        ${e.guest?l`<a class="button primary" href=${ut("/sign-up")}>${o("Sign up")}</a>
                <a class="button" href="/sign-in">${o("Sign in")}</a>`:b(o("Sign out"),()=>_i().then(()=>Z("/")))}
        <a class="button quiet" href=${Vt(e.username)}>${o("My profile")}</a>
      </div>
      ${yt(o("Colours"),"theme",_h,{value:Rr(),onChange:zi})}
    </section>
    ${e.guest?d:[xh(e,n),Th(e,s[0])]}
    <section class="card">
      <h2>${o("Blocked players")}</h2>
      ${F(t,r,o("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${Sh(e)}
  `}function xh({email:e,email_verified:t,pending_email:n},s){let r=n??(t?null:e)??"",a=G(async p=>{await g("PUT /v1/me/email",{},{email:p.text("email")||null,password:p.exact("password")}),p.clear(),q(o("Saved."))}),i=async()=>{await g("POST /v1/me/email/resend",{}),q(s==="sent"?o("A new link is on its way."):o("The host has a new link for you."))},[c,m]=s==="sent"?[o("Open the link that was sent to {address}.",{address:r}),o("Send it again")]:[o("Ask the host for the link that confirms {address}.",{address:r}),o("Make a new link")],u=[z(o("Email address"),"email",{type:"email",value:n??e,optional:!0,autocomplete:"email"}),Ae("current",o("Your password"))];return l`
    <section class="card">
      <h2>${o("Email")}</h2>
      ${s==="sent"?d:l`<p class="faint">${o("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&s!=="none"?l`<p class="note">
              <span>${c}</span>
              ${b(m,i,{kind:"small"})}
            </p>`:d}
      ${R(u,o("Save address"),a,{button:""})}
    </section>
  `}function Th({username:e},t){let n=G(async r=>{await g("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),q(o("Your password is changed, and your other devices are signed out."))}),s=[l`<input hidden autocomplete="username" value=${e} />`,Ae("current",o("Current password")),Ae("new",o("New password"),"new_password")];return l`<section class="card">
    <h2>${o("Password")}</h2>
    <p class="faint">
      ${o("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${R(s,o("Change password"),n,{button:""})}
    ${t?Ah(t):d}
  </section>`}function Ah({at:e,devices:t,personal_tokens:n,webhooks:s,email_addresses:r}){let a={[o("Devices signed out")]:t,[o("Personal tokens revoked")]:n,[o("Webhooks removed")]:s,[o("Email addresses dropped")]:r},i=Object.entries(a).filter(([,m])=>m.length),c=([m,u])=>l`<div class="row">${et(m,ot(u))}</div>`;return l`<h3>${o("Last changed on {date}",{date:K(e)})}</h3>
    ${F(i,c,o("There was nothing to revoke."))}`}function Sh({guest:e}){let t={title:o("Delete your account?"),text:o("You resign your running games, and your name and messages go. Hand over any ladder that you organise first. This cannot be undone."),yes:o("Delete for good"),fields:e?void 0:Ae("current")},n=async s=>{await Ti(s.exact("password")||null),await Z("/")};return l`
    <section class="card">
      <h2>${o("Your data")}</h2>
      <div class="actions">
        ${b(o("Download it all"),()=>xn(Ht("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${b(o("Delete account"),()=>U(t,n))}
      </div>
    </section>
  `}async function ym(e){let[{mail:t,types:n},s,r]=await Promise.all([se(),Gs(null),He()]);Lt(e);let a=s.find(({id:f})=>f===Do()),i=s.find(({kind:f})=>f==="email"),c=t!=="sent",m={enable:qi,on:o("Turn on push"),off:o("Turn off push")},u={enable:()=>i?Ca(i,{active:!0}):g("POST /v1/me/channels",{},{kind:"email"}),on:o("Turn on email"),off:o("Turn off email"),isOnlyKept:c},p=f=>l`<a href="/settings/account">${f}</a>`,h=()=>l`
    <section class="card" aria-label=${o("By email")}>
      <h2>${o("By email")}</h2>
      ${c?l`<p class="note">${o("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:d}
      ${r.email_verified?gm(i,n,u):l`<p class="faint">
              ${X("First add and confirm an address, under <link>Account</link>.",{link:p})}
            </p>`}
    </section>
  `;return()=>l`
    <section class="card" aria-label=${o("On this device")}>
      <h2>${o("On this device")}</h2>
      ${Fi()?gm(a,n,m):l`<p class="faint">
              ${o("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${t==="none"?d:h()}
    <section class="card" aria-label=${o("To a webhook")}>
      <h2>${o("To a webhook")}</h2>
      <p class="faint">${o("For Discord, Slack or a program of your own.")}</p>
      ${Fs(s,null)}
    </section>
  `}var Ca=({id:e},t)=>g("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t),Pa=({types:e},t)=>e?.includes(t)??!0;function gm(e,t,{enable:n,on:s,off:r,isOnlyKept:a}){if(!e?.active)return l`
      ${a?d:l`<p class="faint">${o("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?l`<p>${go(e)}</p>`:d}
      <div class="actions">${rt(s,n,{kind:"primary"})}</div>
    `;let i=G(async m=>{await Oh(e,t,m.all("types")),q(o("Saved."))}),c=Object.entries(t).map(([m,u])=>pt(u,"types",{value:m,on:Pa(e,m)}));return l`
    <p>${o("It is on.")} ${go(e,a)}</p>
    <div class="actions">
      ${rt(r,()=>Ca(e,{active:!1}))} ${Us(e)}
    </div>
    <details>
      <summary>${o("Choose what to hear of")}</summary>
      ${R(c,o("Save"),i,{kind:"tight"})}
    </details>
  `}async function Oh(e,t,n){let s=(await P("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,r=Object.keys(t),a=r.filter(i=>n.includes(i)===Pa(e,i)?Pa(s,i):n.includes(i));await Ca(e,{types:a.length<r.length?a:null})}var Eh=[st(30*H,ue(30*H)),st(365*H,o("A year")),st(0,o("Until revoked"))],wm={public:{name:mt("scope","Watch"),hint:o("See only what is public, as a scoreboard does.")},read:{name:mt("scope","Read"),hint:o("See your games, secret cards too.")},play:{name:mt("scope","Play"),hint:o("Read, and take turns as you.")},organise:{name:mt("scope","Organise"),hint:o("Create and run your ladders.")}};async function $m(){let[e,t]=await Promise.all([P("GET /v1/me/tokens",{}),P("GET /v1/me/devices",{})]),n=G(async i=>{let{token:c}=await g("POST /v1/me/tokens",{},{name:i.text("name"),scopes:i.all("scopes"),expires_in_seconds:i.number("expires_in_seconds")||null});i.clear(),cs(o("Your new token"),c)}),s=Object.entries(wm).map(([i,{name:c,hint:m}])=>pt(c,"scopes",{value:i,on:i==="public",hint:m})),r=l`
    <div class="pair">
      ${z(o("Name"),"name")} ${yt(o("Lasts for"),"expires_in_seconds",Eh)}
    </div>
    ${Gc(o("It may"),s)}
  `,a=i=>l`<a href="/docs" target="_blank">${i}</a>`;return()=>l`
    <section class="card" aria-label=${o("Personal tokens")}>
      <h2>${o("Personal tokens")}</h2>
      <p class="faint">
        ${X("Give a program one of these, never your password. It then uses <docs>the API</docs>.",{docs:a})}
      </p>
      ${e.length?F(e,Ih,""):d}
      ${R(r,o("Create token"),n)}
    </section>
    <section class="card" aria-label=${o("Signed-in devices")}>
      <h2>${o("Signed-in devices")}</h2>
      ${F(t,Mh,"")}
    </section>
  `}var vm=({last_used_at:e})=>e?o("Used {when}",{when:_t(e)}):o("Never used");function Ih(e){let{id:t,name:n,scopes:s,expires_at:r}=e,a=[ot((s??[]).map(m=>wm[m]?.name??m)),vm(e),r&&o("Ends on {date}",{date:K(r)})],i=()=>g("DELETE /v1/me/tokens/{token_id}",{token_id:t}),c={title:o("Revoke {name}?",{name:n}),text:o("A program that uses it stops working, and its webhooks are removed. This cannot be undone."),yes:o("Revoke")};return l`<div class="row">
    ${et(n,a.filter(Boolean).join(" · "))}
    ${b(o("Revoke"),()=>U(c,G(i)),{kind:"small",label:o("Revoke {name}",{name:n})})}
  </div>`}function Mh(e){let{id:t,name:n,current:s}=e,r=()=>g("DELETE /v1/me/devices/{device_id}",{device_id:t});return l`<div class="row">
    ${et(n,s?o("This one"):vm(e))}
    ${s?d:rt(o("Sign out"),r,{kind:"small",label:o("Sign out {name}",{name:n})})}
  </div>`}var bm=Ot;async function km(e){let t=await g("GET /v1/me/vacation",{}),{away_until:n,bank_seconds:s,max_seconds:r,refill_seconds_per_day:a}=t;Lt(e);let i={left:ue(s),most:ue(r)},c=n?o("Away until {when}",{when:hn(n)}):o("Going away?");return()=>l`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${o("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${n?o("After this one you have {left} left, of at most {most}.",i):o("You have {left} left, of at most {most}.",i)}
        ${w("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(H/a))}
        <progress value=${s/r}></progress>
      </label>
      ${Nh(t)}
    </section>
  `}function Nh({away_until:e,bank_seconds:t}){if(e){let r=()=>g("DELETE /v1/me/vacation",{});return l`<div class="actions">
      ${rt(o("I am back"),r,{kind:"primary"})}
    </div>`}if(t<bm)return l`<p class="note">
      ${o("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let n=G(r=>g("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),s=kn(o("Time away"),"seconds",{units:[H,Ot],min:bm,max:t,optional:!0,hint:o("Leave it empty to use all that you have. Coming back early returns the rest.")});return R(s,o("Start vacation"),n)}var _m=[["account",o("Account"),fm],["notifications",o("Notifications"),ym],["vacation",o("Vacation"),km],["tokens",o("Tokens"),$m]];async function La({params:{section:e="account"},signal:t}){let[,n,s]=_m.find(([i])=>i===e)??[];if(!n||!s)return ft(404);if(!k())return ft(401);let r=await s(t),a=_m.map(([i,c])=>l`<a href="/settings/${i}" aria-current=${i===e?"page":d}
        >${c}</a
      >`);return{title:n,view:()=>l`
      <div class="narrow stack">
        <h1>${o("Settings")}</h1>
        <nav class="tabs" aria-label=${o("Settings")}>${a}</nav>
        ${r()}
      </div>
    `}}var xm=o("This server sends no mail. If you forget your password, its host can reset it.");async function Tm({query:e}){let t=async a=>{let i=!a.isOn("leave_games");await bi(a.text("username"),a.exact("password"),{bringsGames:i}),Yo().catch(()=>{}),await Im(e)},n=l`<a href="/forgot-password">${o("Forgot your password?")}</a>`,s=()=>[Ph(),Ra(),Ae("current"),k()?.guest?pt(o("The guest's games are not mine"),"leave_games",{hint:o("Then the guest resigns them, and is deleted.")}):d],r=X("New here? <link>Sign up</link>",{link:Om("/sign-up")});return Xs(o("Sign in"),()=>R(s(),o("Sign in"),t,{beside:n}),r)}function Ph(){let e=k();if(!e)return d;let t=e.guest?o("The games that you have played here as a guest come with you."):o("You are signed in as {name}. Signing in again signs that account out here.",{name:e.username});return l`<p class="note">${t}</p>`}async function Am({query:e}){let{mail:t}=await se(),n=async a=>{await ki({username:a.text("username"),password:a.exact("password"),email:a.text("email")||null}),await Im(e)},s=()=>{let a=k();if(a&&!a.guest)return l`
        <p>
          ${o("You already have an account, and are signed in as {name}.",{name:a.username})}
        </p>
        <div class="actions">
          <a class="button primary" href=${Em(e)}>${o("Go on")}</a>
        </div>
      `;let i=l`
      <p class="faint">
        ${o("Play on any device, and join ladders.")} ${a?o("Your games come with you."):""}
      </p>
      ${Ra()} ${Ae("new")}
      ${z(o("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0,hint:t==="sent"?o("The only way to reset a forgotten password."):xm})}
    `;return R(i,o("Sign up"),n,{isCheckedByServer:!0})},r=X("Have an account? <link>Sign in</link>",{link:Om("/sign-in")});return Xs(o("Sign up"),s,k()?.guest===!1?d:r)}async function Sm(){let e=o("Reset your password"),t=l`<a href="/sign-in">${o("Back to signing in")}</a>`;if((await se()).mail!=="sent")return Xs(e,()=>l`<p>${xm}</p>`,t);let n=!1,s=async i=>{let c=i.text("username");await g("POST /v1/password-resets",{},c.includes("@")?{email:c}:{username:c}),n=!0},r=o("If that account has a confirmed address, a link is on its way. It works for an hour.");return Xs(e,()=>n?l`<p role="status">${r}</p>`:R(Ra(o("Username or email")),o("Send a link"),s),t)}var Ra=(e=o("Username"))=>z(e,"username",{autocomplete:"username"}),Om=e=>t=>l`<a href="${e}${location.search}">${t}</a>`,Xs=(e,t,n)=>({title:e,tellsOfSigningOut:!0,view:()=>l`
    <div class="narrow slim stack">
      <h1>${e}</h1>
      <div class="card">${t()}</div>
      <p class="centred">${n}</p>
    </div>
  `});function Em(e){let t=e.get("next")??"";return/^\/\w[\w%/.'-]*$/.test(t)?t:"/"}var Im=e=>Z(Em(e),{replace:!0});async function Mm({signal:e}){let[t,n,s]=await Promise.all([W(),$t("GET /v1/games",{visibility:"public",status:"open",limit:50}),$t("GET /v1/games",{visibility:"public",status:"running",limit:10})]);Lt(e);let r=o("Nobody is waiting. Open a table, and others can join it.");return{title:o("Tables"),view:()=>l`
      <header class="heading">
        <h1>${o("Tables")}</h1>
        <a class="button primary" href="/new?public">${E("plus")}${o("Open a table")}</a>
      </header>
      ${he(n.items.filter(Xe),t,r)} ${kt(n)}
      <h2>${o("Games to watch")}</h2>
      ${he(s.items,t,o("No public game is being played now."))}
      ${kt(s)}
    `}}var Ch=300,Qs=class{constructor(t){this.live=t,this.memory=`chat.${k()?.id}.${t.game.id}`,this.readThrough=Number(at(this.memory))}get unread(){let{messages:t,game:n}=this.live;return t.filter(({id:s,seat:r})=>+s>this.readThrough&&r!==n.you).length}view(){let{messages:t,drafts:n}=this.live,s=Number(t.at(-1)?.id??0);s>this.readThrough&&it(this.memory,this.readThrough=s);let r=({target:i})=>n.set("chat",i.value||void 0),a=l`<input
      name="text"
      aria-label=${o("Message")}
      placeholder=${o("Say something")}
      .value=${De(n.get("chat")??"")}
      @input=${r}
      autocomplete="off"
      enterkeyhint="send"
      maxlength="1000"
      required
    />`;return l`
      <div class="feed" role="log" aria-label=${o("Messages")} tabindex="0">
        <div>
          ${t.length?ct(t.slice(-Ch),({id:i})=>i,Lh):l`<p class="faint">${o("Only the players see what is said here.")}</p>`}
        </div>
      </div>
      ${R(a,o("Say"),i=>this.#t(i),{kind:"inline"})}
    `}async#t(t){let n=t.text("text");n&&await g("POST /v1/games/{game_id}/messages",this.live.where,{text:n}),this.live.drafts.get("chat")===t.exact("text")&&this.live.drafts.set("chat",void 0),this.live.fetchMessages()}},Lh=({seat:e,username:t,text:n,at:s})=>l`
  <div class="message">
    ${Et(e)}
    <p>
      <b><bdi>${oo(t)}</bdi></b> <small aria-live="off">${_t(s)}</small>
    </p>
    <p class="said" dir="auto" .textContent=${n}></p>
  </div>
`;var Ba="drafts.",Rh=60*H*1e3,tr=class{#t;#e;constructor(t){this.#t=`${Ba}${k()?.id}.${t}`;for(let n of Hn(Ba).map(s=>Ba+s))Date.now()-at(n)?.at>Rh&&it(n,null);this.#e=at(this.#t)?.values??{}}get(t){return this.#e[t]}set(t,n){this.#e[t]=n;let s={...at(this.#t)?.values,[t]:n},r=Object.values(s).every(a=>a===void 0);it(this.#t,r?null:{at:Date.now(),values:s})}};var Nm=300,er=class e extends En{#t=[];#e=new Set;static async open(t,n){let s=new e(t,[],n,new tr(t.id));return[s.events]=await Promise.all([Pm(t.id,t.last_event_seq),s.isPlaying&&s.#s(),s.hasCompany&&s.fetchMessages(),s.#r()]),s.#c(),J.whenToldOf(t.id,s.#n,n),s.#o(Ro(t.id)).catch(nr),s}get messages(){return this.#t.filter(({id:t})=>!this.#e.has(t))}async sendTurn(t){this.isSending||(Lo(this.game.id),await this.#o(Hi(this.game.id,{version:this.game.version,actions:t})))}async setPlan(t){this.plan=await g("PUT /v1/games/{game_id}/plan",this.where,{steps:t}),this.refresh()}refresh=this.#a(async()=>{this.accept(await g("GET /v1/games/{game_id}",this.where)),this.plan.status!=="none"&&await this.#n(),await this.#r()});#n=this.#a(async()=>{this.isPlaying&&await this.#s()});fetchMessages=this.#a(async()=>{let t={...this.where,after:this.#t.at(-1)?.id};this.#t.push(...await P("GET /v1/games/{game_id}/messages",t,1e3))});async#o(t){if(t){this.isSending=!0;try{this.accept(await t)}catch(n){throw n instanceof C&&await this.refresh(),n}finally{this.isSending=!1,A()}}}async#s(){this.plan=await g("GET /v1/games/{game_id}/plan",this.where)}async#r(){let{status:t,state:n,version:s}=this.game;if(this.secrets||!n||t==="running")return;let r={...this.where,version:s};this.secrets=(await g("GET /v1/games/{game_id}/versions/{version}",r)).secrets}#c(){No({connect:(n,s)=>Ht("GET /v1/games/{game_id}/stream",{...this.where,after:n},s),onItem:n=>{if(n.type==="game_restored")return V();this.events.push(n);for(let r of this.listeners)r(n);n.type==="message_sent"&&this.mySeat&&this.fetchMessages(),n.type==="message_removed"&&this.#e.add(n.data.message_id);let s=n.seq>this.game.last_event_seq||n.afterwards?.status!=="running";n.afterwards&&s&&this.refresh(),A()},onResume:()=>Promise.all([this.refresh(),this.#n()]),onRefusal:V},String(this.game.last_event_seq),this.signal)}#a(t){return ht(()=>Pt(t,this.signal).then(A,nr))}};async function Pm(e,t){let n=String(Math.max(0,t-Nm)),s={game_id:e,after:n,limit:Nm},{items:r}=await g("GET /v1/games/{game_id}/events",s),a=r.filter(({seq:c})=>c<=t),[i]=a;return i?.type!=="game_restored"?a:[...await Pm(e,i.data.last_seq),...a]}function nr(e){if(!(e instanceof C||e instanceof DOMException))throw e}var Bh=100,Cm=({story:e,lines:t})=>l`
  <div class="feed" role="group" aria-label=${o("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-Bh).map(n=>{let{seat:s,text:r,isUndone:a}=n;return l`<li
          class="${s===null?"milestone":""} ${t.includes(n)?"new":""}"
        >
          ${s===null?d:Et(s)}
          ${a?l`<s>${r}</s> <small>${o("taken back")}</small>`:l`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var Da=(e,t,n)=>l`<a class="button" href=${e}>${E(t)}${n}</a>`;function Lm(e,t,n){let{game:s}=e;return l`
    <div class="menu">
      <div class="actions">
        ${Da(`/rules/${t.key}`,"book-open",o("Rules"))}
        ${Da(`/games/${s.id}/replay`,"history",o("Replay"))}
        ${s.ladder_id?Da(`/ladders/${s.ladder_id}`,"trophy",o("Ladder")):d}
        ${e.isPlaying?[qc(e,n),Yh(e,n)]:d}
      </div>
      <ul class="plain">
        ${s.seats.map(r=>{let a=It(s,r.seat),i=r.time_outs?w("{count} time-out","{count} time-outs",r.time_outs):"";return l`<li>
            ${r.username?l`<a href=${Vt(r.username)}>${a}</a>`:a}
            <small>${Rt(r)??i}</small>
          </li>`})}
      </ul>
      ${Ya(s,t)}
    </div>
  `}var Ya=(e,t)=>Os([[o("Clock"),Jt(e.clock)],[o("If it runs out"),Dh(e.time_outs_to_forfeit)],[o("Take-backs"),e.allows_take_backs?o("Allowed"):o("Not allowed")],[o("Who can watch"),e.visibility==="public"?o("Anyone"):o("Only the players")],...zo(t,e.options),...e.seeded?[[o("Deal"),o("May be known: chosen, or restored from a backup")]]:[]]),Dh=e=>w("You forfeit","A bot plays that turn. After {count} times you forfeit",e);function Yh(e,t){let n={title:o("Resign this game?"),text:o("You will rank below everyone who stays. If others play on, a bot takes your seat."),yes:o("Resign")},s=async()=>{e.accept(await g("POST /v1/games/{game_id}/resign",e.where)),t()};return b(o("Resign"),()=>U(n,s),{icon:"flag"})}var[Hh,jh]=["(min-width: 900px) and (min-height: 600px)","Escape"],Rm=()=>matchMedia(Hh).matches,or=class{#t=null;constructor(t,n){this.usual=t,n.addEventListener("abort",()=>ve(this.close))}open(t){this.#t=t,Rm()||Ue(this.close),A()}close=()=>{this.#t=null,ve(this.close),A()};tab(t){let n=this.#e===t,s=n?0:t.unread?.()??0,r=s?w("{panel}, {count} unread","{panel}, {count} unread",s,{panel:t.name}):t.name,a=()=>this.#t===t?this.close():this.open(t);return l`<span class="tab">
      ${gt(t.icon,r,a,{pressed:n})}
      ${s?l`<span class="count" aria-hidden="true">${s}</span>`:d}
    </span>`}view(){let t=this.#e;if(!t)return d;let n=s=>s.key===jh&&this.close();return l`
      <section class="panel" aria-label=${t.name} @keydown=${n}>
        <header>
          <h2>${t.name}</h2>
          ${gt("x",o("Close"),this.close)}
        </header>
        ${t.view()}
      </section>
    `}get#e(){return this.#t??(Rm()?this.usual():null)}};async function Bm(e){let t=null,n=e.game.rematch_id,s=ht(async()=>{!n||!e.mySeat||(J.whenAnyComes(r,e.signal),t=await g("GET /v1/games/{game_id}",{game_id:n}),A())}),r=()=>{Pt(s,e.signal).catch(()=>{})};e.listeners.push(u=>{u.type==="rematch_offered"&&(n=u.data.game_id,r())}),await s();let a=u=>()=>u().finally(s),i=u=>Z(`/games/${u.id}`),c=b(o("Rematch"),a(()=>g("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function m(u){let p=l`<a class="button primary" href="/games/${u.id}"
      >${o("Go to the rematch")}</a
    >`,h=a(()=>Ns(u));if(u.status==="cancelled")return[o("The rematch is off. {reason}.",{reason:In(u)}),c];if(u.status==="finished")return[o("The rematch has been played."),p];if(u.status==="running")return[o("The rematch has started."),p];if(!Fe(u))return[o("The rematch waits for {names}.",{names:ot(ho(u))}),p,b(po(u)?o("Call it off"):o("Decline"),h)];let f=u.seats.find(y=>y.account_id===u.creator_id)?.username??"",$=a(()=>Ms(u).then(i));return[`${o("{name} offers a rematch.",{name:f})} ${Is(u)}`,b(o("Accept the rematch"),$,{kind:"primary"}),b(o("Decline"),h)]}return{view(){if(!e.mySeat||e.game.status==="running"||n&&!t)return d;let[u,...p]=t?m(t):["",c];return l`
        ${u?l`<p class="note" role="status">${u}</p>`:d}
        ${lt(u,l`<div class="actions">${p}</div>`)}
      `}}}function Dm(e,t){let n=e.annulled?null:e.result,s=e.you!==null&&n?.ranks[e.you]===1,r=e.result?o("The game counts for nothing."):o("The game has no result.");return l`
    <section class="ending ${s?"won":""}" aria-label=${o("Result")}>
      <h2 role="status">${s?E("trophy"):d}${wn(e)}</h2>
      ${n?Wh(e,n,t):l`<p>${r} ${Ec(e)}</p>`}
    </section>
  `}function Wh(e,{ranks:t,reason:n},s){let r=s.resultColumns(e,e.state),a=e.seats.toSorted((i,c)=>t[i.seat]-t[c.seat]);return l`
    <p class="faint">${Oc(e,n)} ${s.resultNote?.(e,e.state)}</p>
    <table>
      <thead>
        <tr>
          <th>${o("Place")}</th>
          <th>${o("Player")}</th>
          ${r.map(({heading:i})=>l`<th class="number">${i}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${a.map(i=>l`<tr>
              <td>${ke(t[i.seat])}</td>
              <th scope="row">${It(e,i.seat)} <small>${Rt(i)}</small></th>
              ${r.map(({cells:c})=>l`<td class="number">${c[i.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function sr(e){let t={title:e.title,key:e.options.map},[n,s]=await Promise.all([W(),Ui(e),Wo(t)]),[r,a]=[n.find(({key:i})=>i===e.title),Ee[e.title]];if(r&&a)return{title:r,client:a,map:s};throw new C({status:400,detail:o("This game has no board here. Try reloading the page.")})}async function Ym({params:{code:e},signal:t}){let[n,s]=await Promise.all([g("GET /v1/join/{code}",{code:e}).catch(Gh),W()]);if(!n)return $e(o("This link is no longer open"),o("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."));let r=s.find(({key:c})=>c===n.title),a=()=>Z(`/games/${n.id}`,{replace:!0});(n.you!==null||Fe(n))&&!t.aborted&&a(),n.status==="open"&&Lt(t);let i=async()=>{await oe(),await g("POST /v1/join/{code}",{code:e}).catch(Uh),await a()};return{title:o("An invitation"),view:()=>jm(n,r,i)}}function Gh(e){if(e instanceof C&&e.status===404)return null;throw e}async function Uh(e){throw await V(),e}function Hm({game:e,mySeat:t},n,s){if(e.status!=="open"||!t)return jm(e,n,async()=>{await oe(),await Ms(e),await Z(location.pathname)});let r=o("The game starts when every seat is taken. The table is open until {date}.",{date:K(e.expires_at??"")}),a=l`<section class="card talk">
    <h2>${o("Chat")}</h2>
    ${s.view()}
  </section>`;return Rn(e,n,r,Fh(e),a)}function jm(e,t,n){let s=l`<a class="button" href="/new?title=${t.key}">${o("Start another")}</a>`;if(Es(e)){let i=o("This table closed before its game began. {reason}.",{reason:In(e)});return Rn(e,t,i,Ln(s))}if(e.status!=="open"){let i=e.status==="running"?o("Every seat was taken, and the game has started."):o("This table's game is over."),c=l`<a class="button primary" href="/games/${e.id}">${o("See the game")}</a>`;return Rn(e,t,i,Ln(c,s))}let r=l`<p class="faint">${Is(e)}</p>`;if(Fe(e)){let i=b(o("Decline"),()=>Wm(e)),c=Ln(b(o("Accept"),n,{kind:"primary"}),i);return Rn(e,t,o("A seat is kept for you."),[r,c])}if(!Xe(e))return Rn(e,t,o("Every seat is taken, or kept for someone."),Ln(s));let a=X("You will play as a guest. Or <link>sign in</link> first.",{link:i=>l`<a href=${ut("/sign-in")}>${i}</a>`});return Rn(e,t,o("This table has room for you."),[r,Ln(b(o("Take a seat"),n,{kind:"primary"})),k()?d:l`<p class="faint">${a}</p>`])}var Wm=e=>Ns(e).then(()=>Z("/"));function Fh(e){let t=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,n=po(e)?{title:o("Call off this table?"),text:o("It closes for everyone, and its link and invitations stop working."),yes:o("Call off")}:{title:o("Leave this table?"),text:t?o("Someone else can then take your seat."):o("If everyone here was invited by name, the table closes for all of them."),yes:o("Leave")},s=()=>navigator.share({url:t??""}).catch(()=>{}),r=po(e)?o("Call off the table"):o("Leave");return l`
    ${t?l`<h2>${o("Invite with this link")}</h2>
            ${_n(o("Invitation link"),t)}`:d}
    ${Ln(t&&"share"in navigator?b(o("Share"),s,{kind:"primary"}):d,b(r,()=>U(n,()=>Wm(e))))}
  `}var Ln=(...e)=>l`<div class="actions">${e}</div>`;function qh(e,{status:t}){return t==="declined"?o("Declined"):e.status!=="open"||t==="open"?"":t==="invited"?o("Invited"):o("Ready")}var Rn=(e,t,n,s,r)=>l`
  <div class="narrow stack">
    <header>
      <h1>${t.name}</h1>
      <p class="faint" role="status">${n}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${o("Seats")}>
        ${e.seats.map(a=>l`<li>${It(e,a.seat)}<small>${qh(e,a)}</small></li>`)}
      </ul>
      ${s}
    </section>
    ${r}
    <section class="card">
      <h2>${o("At this table")}</h2>
      ${Ya(e,t)}
      <a href="/rules/${t.key}">${o("Read the rules")}</a>
    </section>
  </div>
`;var Gm=(e,t)=>[Vh(e),Kh(e,t)],Um=(e,t)=>l`
  <div class="note compact warning">
    <span role="alert">${e}</span>${gt("x",o("Dismiss"),t)}
  </div>
`;function Vh({game:e}){let t=ji(e.id);return t?Um(t,()=>Lo(e.id)):d}function Kh({game:e,isPlaying:t,drafts:n},{lines:s}){let r=s.filter(({seq:m,events:u})=>u[0].type==="timed_out"&&m>(n.get("time-out-seen")??0)),a=(r.find(m=>m.seat===e.you)??r.at(-1))?.seat??-1;if(!t||e.seats[a]?.status!=="playing")return d;let i=e.time_outs_to_forfeit-e.seats[a].time_outs,c=a===e.you?w("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",i):w("{name} ran out of time, so a bot played for them. Once more, and they forfeit.","{name} ran out of time, so a bot played for them. {count} more times, and they forfeit.",i,{name:Y(e,a)});return Um(c,()=>n.set("time-out-seen",r[r.length-1].seq))}async function Fm({params:e,signal:t}){let[n]=await Promise.all([g("GET /v1/games/{game_id}",{game_id:e.id}),W()]),[{title:s,client:r,map:a},i]=await Promise.all([sr(n),er.open(n,t)]),c=await Bm(i),m=r.play(i,a),[u,p]=[new Qs(i),new $n(i,r,a)],h={name:o("Chat"),icon:"message-circle",view:()=>u.view(),unread:()=>u.unread},f={name:o("Moves"),icon:"history",view:()=>Cm(p)},$={name:o("Game menu"),icon:"ellipsis-vertical",view:()=>Lm(i,s,y.close)},y=new or(()=>i.hasCompany?h:f,t),v=()=>l`
    ${Dm(i.game,r)} ${m.dock()}
    <div class="actions closing">
      ${c.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result?o("Review"):o("Replay")}</a
      >
    </div>
  `;function T(){let{game:_}=i,j=[i.hasCompany?y.tab(h):d,y.tab(f),y.tab($)];return l`
      <div class="table ${_.status==="running"?"":"over"}">
        ${pn("/",o("My games"),ie(s),Qn(s,_),[Jh(_),j])}
        <div class="banners">${Fc(i)} ${Gm(i,p)}</div>
        ${y.view()} ${yn(_,_.state,_.waiting_on,r)}
        ${p.view(()=>y.open(f))} ${Oo(()=>dn(m.scene(p.news)))}
        <section class="dock" aria-label=${o("Your move")}>
          ${_.status==="running"?m.dock():v()}
        </section>
        ${m.overlay?.()}
      </div>
    `}return{title:s.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:_,game_id:j}){return _!=="invited"?!1:(await i.refresh(),j===i.game.rematch_id)},view:()=>i.game.state?T():Hm(i,s,u)}}function Jh(e){let t=oa(e);if(!t.length)return d;let n=w("{count} other game waits for you","{count} other games wait for you",t.length);return l`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${t[0].id}"
      aria-label=${n}
      title=${n}
    >
      ${E("skip-forward")}
    </a>
    <span class="count" aria-hidden="true">${t.length}</span>
  </span>`}var Zh=700,rr=class{#t=null;constructor(t,n,s,r){this.game=t,this.signal=n,this.show=s,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(t){return this.#e.flatMap(({seat:n,costliest:s})=>s.map(r=>({...r,seat:n}))).find(n=>n.version===t)}verdict(t){let n=this.turnAt(t);if(!n)return d;let{seat:s,played:r,better:a,win_chance:i,cost:c,trust:m}=n,u={high:o("Better"),medium:o("Probably better"),low:o("Perhaps better")}[m],p=(h,f,$,y)=>l`
      <p class=${h}>
        <b>${f}</b> <span>${this.inWords($)}</span>
        <small>${o("{chance} to win",{chance:Xo(y)})}</small>
      </p>
    `;return l`<div class="verdict" role="status">
      ${It(this.game,s)} ${p("played",o("Played"),r,i-c)}
      ${p("better",u??o("Better"),a,i)}
    </div>`}view(t){let n=this.#t;if(this.game.status!=="finished")return d;if(!n){let s=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return b(o("Review with the coach"),s,{icon:"lightbulb"})}return n.status!=="ready"?l`<label class="waiting">
        ${o("The coach is going over the game…")} <progress value=${n.progress}></progress>
        <small
          >${o("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:l`<section class="review" aria-label=${o("The costliest turns")}>
      ${this.#e.map(s=>this.#n(s,t))}
    </section>`}async ask(){let t={game_id:this.game.id};for(await oe(),this.#t=await g("POST /v1/games/{game_id}/review",t);this.#t.status==="pending";){A(),await dt(Zh),this.signal.throwIfAborted();let n=()=>g("GET /v1/games/{game_id}/review",t);this.#t=await Pt(n,this.signal)}if(this.#t.status==="ready")return A();throw this.#t=null,new C({status:500,detail:o("The coach could not finish. Ask again.")})}get#e(){let t=({seat:n})=>+(n===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((n,s)=>t(s)-t(n))}#n({seat:t,costliest:n},s){let r=n.map(({version:a,cost:i})=>b(o("Turn {number}: −{loss}",{number:a,loss:eo(nt(i,.01,.99))}),()=>this.show(a),{kind:"small",pressed:a===s}));return l`<div class="actions">
      ${It(this.game,t)}
      ${r.length?r:l`<small>${o("The coach found nothing to improve.")}</small>`}
    </div>`}};var zh=900,Xh=400;async function qm({params:e,query:t,signal:n}){let s={game_id:e.id},r=await g("GET /v1/games/{game_id}",s),a=nt(Math.trunc(Number(t.get("turn")))||1,1,r.version),i=N=>g("GET /v1/games/{game_id}/versions/{version}",{...s,version:N}),[{title:c,client:m,map:u},p,h]=await Promise.all([sr(r),P("GET /v1/games/{game_id}/events",s,1e3),i(a)]),f=new Map([[a,h]]),$=ts(r,p,m,u),[y,v]=[a,h],T=null,_=ht(async()=>{let N=y;v=f.get(N)??await Pt(()=>i(N),n),f.set(N,v),A()}),j=ht(async()=>{let N=`?turn=${y}${x.isAskedFor?"&review":""}`;n.aborted||history.replaceState(history.state,"",N),await dt(Xh)});function I(N){return y=nt(N,1,r.version),j(),A(),_().catch(Nt=>n.aborted||Promise.reject(Nt))}function B(N){T=null,I(N)}async function M(){let N=T={};for(y===r.version&&(y=0);T===N&&y<r.version&&!n.aborted;)await I(y+1),await dt(zh);T===N&&(T=null),A()}let x=new rr(r,n,B,N=>m.turnInWords(u,N));t.has("review")&&k()&&x.ask().catch(nr);let D=()=>l`
    <div class="actions transport">
      ${gt("chevron-left",o("Previous turn"),()=>B(y-1),{repeats:!0})}
      ${T?gt("pause",mt("replay","Pause"),()=>B(y)):gt("play",mt("replay","Play"),()=>{M()})}
      ${gt("chevron-right",o("Next turn"),()=>B(y+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${o("Turn")}
        min="1"
        max=${r.version}
        .value=${De(String(y))}
        @input=${({target:N})=>B(+N.value)}
      />
      <small>${o("{number} of {total}",{number:y,total:r.version})}</small>
    </div>
  `;function L(){let{state:N,secrets:Nt,version:Qe,waiting_on:zm}=v,ar=x.turnAt(Qe),ja=ar?[]:$.filter(tn=>tn.events[0].version===Qe),Xm=ja.flatMap(tn=>tn.events.map(ir=>({event:ir,delay:0}))),Wa={game:r,state:N,secrets:Nt,news:Xm,verdict:ar},Qm=l`<p class="caption" aria-live=${T?"off":"polite"}>
      ${ja.map(({text:tn,isUndone:ir})=>ir?o("{turn} It was taken back later.",{turn:tn}):tn).join(" ")}
    </p>`;return l`
      <div class="table replay">
        ${pn(`/games/${r.id}`,o("Back to the game"),ie(c),Qn(c,r),null)}
        ${yn(r,N,zm,m)}
        ${Oo(()=>dn(m.scene(u,Wa)))}
        <section class="dock" aria-label=${o("Replay")}>
          ${ar?x.verdict(Qe):Qm}
          <div class="more">${x.view(Qe)} ${m.details(u,Wa)}</div>
          ${D()}
        </section>
      </div>
    `}return{title:o("Replay of {title}",{title:c.name}),fullScreen:!0,view:L}}var Vm={"/":Yl,"/new":um,"/tables":Mm,"/join/:code":Ym,"/games/:id":Fm,"/games/:id/replay":qm,"/ladders":Xl,"/ladders/new":mm,"/ladders/:id":Jl,"/ladders/:id/organise":cm,"/ladders/:id/members/:username":Ql,"/players/:username":dm,"/inbox":Fl,"/settings":La,"/settings/:section":La,"/rules/:title":hm,"/learn/:title":Dl,"/sign-in":Tm,"/sign-up":Am,"/forgot-password":Sm};var Qh=Jn("icons/icon.svg"),Ha=!1;Ut(()=>Ha=!1);function Km(){let{page:e,key:t,isLoading:n}=Fr(),s=J.gamesAwaitingMe().length,r=e?o("{page} · Trunkline",{page:e.title}):o("Trunkline");return document.title=s?`(${s}) ${r}`:r,l`
    ${e&&!e.fullScreen?ef(s):d}
    <div class="loading" ?hidden=${!n}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${lt(t,e?.view())}
    </main>
    <div class="notices" role="status">
      ${Oi()?l`<p class="toast">${E("wifi-off")} ${o("Reconnecting…")}</p>`:d}
      ${$o()&&!Ha&&!e?.tellsOfSigningOut?tf():d}
      ${Di()}
    </div>
  `}async function Jm(e){let t=qt(e);!ka[e.type]||t===location.pathname||await Fr().page?.tellsOf?.(e)||q(ka[e.type],t)}function tf(){let e=()=>{Ha=!0,A()};return l`<p class="toast">
    <span>${o("You have been signed out.")}</span>
    <a href=${ut("/sign-in")}>${o("Sign in")}</a>
    <button aria-label=${o("Dismiss the message")} @click=${e}>${E("x")}</button>
  </p>`}function ef(e){return l`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${Qh} alt="" width="32" height="32" />${o("Trunkline")}</a
      >
      <nav aria-label=${o("Main")}>
        ${Bn("/","house",o("Play"),e)} ${Bn("/tables","users",o("Tables"))}
        ${Bn("/ladders","trophy",o("Ladders"))}
        ${k()?[Bn("/inbox","bell",o("Inbox"),J.unread),Bn("/settings","settings",o("Settings"))]:Bn("/sign-in","user",o("Sign in"))}
      </nav>
    </header>
  `}function Bn(e,t,n,s=0){let r=`/${location.pathname.split("/")[1]}`===e;return l`
    <a href=${e} aria-current=${r?"page":d}>
      ${E(t)}<span>${n}</span>
      ${s?l`<span class="count">${s>99?"99+":s}</span>`:d}
    </a>
  `}var nf=1e3;Br();dc();hi(Km);var Zm=vc(Vm);Li(Jm);Yi();Ut(({here:e})=>e?A():V());addEventListener("resize",A);setInterval(()=>document.hidden||yr(),nf);Zm.then(()=>k()&&He()).then(A,()=>{});Zm.then(of).then(Yo).catch(()=>{});async function of(){let e="/service-worker.js",{trustedTypes:t}=window,n=t?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(n?.createScriptURL("")??e)}
