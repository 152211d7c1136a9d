// Made from services/web/src. Its libraries' licences are in LICENSES.txt.
var Dn="trunkline.",Yn=new Map;function at(e){if(Yn.has(e))return Yn.get(e);try{return JSON.parse(localStorage.getItem(Dn+e)??"null")}catch{return null}}function ct(e,t){try{t===null?localStorage.removeItem(Dn+e):localStorage.setItem(Dn+e,JSON.stringify(t)),Yn.delete(e)}catch{Yn.set(e,t)}}function Hn(e){let t=(n,s)=>n.flatMap(r=>r.startsWith(s)?r.slice(s.length):[]);try{return t(Object.keys(localStorage),Dn+e)}catch{return t([...Yn.keys()],e)}}function Ca(e,t){for(let n of Hn("").filter(s=>s.includes(e))){let s=n.replace(e,t);ct(s,at(s)??at(n)),ct(n,null)}}function Ra(e,t){addEventListener("storage",({key:n})=>(n===null||n===Dn+e)&&t())}var sr=at("credentials"),La=[],Ba=!1;Ra("credentials",()=>Da(at("credentials"),!1));var Ee=()=>sr,wo=()=>Ba;function Dt(e,t=!0){ct("credentials",e),Da(e,t)}function Ft(e){La.push(e)}function Da(e,t){let n=e?.token!==sr?.token;if(n&&(Ba=!e&&!t),sr=e,n)for(let s of La)s({here:t})}var ar=globalThis,Ya=e=>e,$o=ar.trustedTypes,Ha=$o?$o.createPolicy("lit-html",{createHTML:e=>e}):void 0,ir="$lit$",Xt=`lit$${Math.random().toFixed(9).slice(2)}$`,cr="?"+Xt,jm=`<${cr}>`,Ne=document,Wn=()=>Ne.createComment(""),Gn=e=>e===null||typeof e!="object"&&typeof e!="function",lr=Array.isArray,qa=e=>lr(e)||typeof e?.[Symbol.iterator]=="function",rr=`[ 	
\f\r]`,jn=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,ja=/-->/g,Wa=/>/g,Ie=RegExp(`>|${rr}(?:([^\\s"'>=/]+)(${rr}*=${rr}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Ga=/'/g,Ua=/"/g,Va=/^(?:script|style|textarea|title)$/i,mr=e=>(t,...n)=>({_$litType$:e,strings:t,values:n}),l=mr(1),S=mr(2),Zh=mr(3),wt=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),Fa=new WeakMap,Me=Ne.createTreeWalker(Ne,129);function Ka(e,t){if(!lr(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return Ha!==void 0?Ha.createHTML(t):t}var Ja=(e,t)=>{let n=e.length-1,s=[],r,a=t===2?"<svg>":t===3?"<math>":"",i=jn;for(let c=0;c<n;c++){let m=e[c],u,p,h=-1,f=0;for(;f<m.length&&(i.lastIndex=f,p=i.exec(m),p!==null);)f=i.lastIndex,i===jn?p[1]==="!--"?i=ja:p[1]!==void 0?i=Wa:p[2]!==void 0?(Va.test(p[2])&&(r=RegExp("</"+p[2],"g")),i=Ie):p[3]!==void 0&&(i=Ie):i===Ie?p[0]===">"?(i=r??jn,h=-1):p[1]===void 0?h=-2:(h=i.lastIndex-p[2].length,u=p[1],i=p[3]===void 0?Ie:p[3]==='"'?Ua:Ga):i===Ua||i===Ga?i=Ie:i===ja||i===Wa?i=jn:(i=Ie,r=void 0);let w=i===Ie&&e[c+1].startsWith("/>")?" ":"";a+=i===jn?m+jm:h>=0?(s.push(u),m.slice(0,h)+ir+m.slice(h)+Xt+w):m+Xt+(h===-2?c:w)}return[Ka(e,a+(e[n]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),s]},Un=class e{constructor({strings:t,_$litType$:n},s){let r;this.parts=[];let a=0,i=0,c=t.length-1,m=this.parts,[u,p]=Ja(t,n);if(this.el=e.createElement(u,s),Me.currentNode=this.el.content,n===2||n===3){let h=this.el.content.firstChild;h.replaceWith(...h.childNodes)}for(;(r=Me.nextNode())!==null&&m.length<c;){if(r.nodeType===1){if(r.hasAttributes())for(let h of r.getAttributeNames())if(h.endsWith(ir)){let f=p[i++],w=r.getAttribute(h).split(Xt),y=/([.?@])?(.*)/.exec(f);m.push({type:1,index:a,name:y[2],strings:w,ctor:y[1]==="."?bo:y[1]==="?"?ko:y[1]==="@"?_o:Ce}),r.removeAttribute(h)}else h.startsWith(Xt)&&(m.push({type:6,index:a}),r.removeAttribute(h));if(Va.test(r.tagName)){let h=r.textContent.split(Xt),f=h.length-1;if(f>0){r.textContent=$o?$o.emptyScript:"";for(let w=0;w<f;w++)r.append(h[w],Wn()),Me.nextNode(),m.push({type:2,index:++a});r.append(h[f],Wn())}}}else if(r.nodeType===8)if(r.data===cr)m.push({type:2,index:a});else{let h=-1;for(;(h=r.data.indexOf(Xt,h+1))!==-1;)m.push({type:7,index:a}),h+=Xt.length-1}a++}}static createElement(t,n){let s=Ne.createElement("template");return s.innerHTML=t,s}};function Pe(e,t,n=e,s){if(t===wt)return t;let r=s!==void 0?n._$Co?.[s]:n._$Cl,a=Gn(t)?void 0:t._$litDirective$;return r?.constructor!==a&&(r?._$AO?.(!1),a===void 0?r=void 0:(r=new a(e),r._$AT(e,n,s)),s!==void 0?(n._$Co??=[])[s]=r:n._$Cl=r),r!==void 0&&(t=Pe(e,r._$AS(e,t.values),r,s)),t}var vo=class{constructor(t,n){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:n},parts:s}=this._$AD,r=(t?.creationScope??Ne).importNode(n,!0);Me.currentNode=r;let a=Me.nextNode(),i=0,c=0,m=s[0];for(;m!==void 0;){if(i===m.index){let u;m.type===2?u=new tn(a,a.nextSibling,this,t):m.type===1?u=new m.ctor(a,m.name,m.strings,this,t):m.type===6&&(u=new xo(a,this,t)),this._$AV.push(u),m=s[++c]}i!==m?.index&&(a=Me.nextNode(),i++)}return Me.currentNode=Ne,r}p(t){let n=0;for(let s of this._$AV)s!==void 0&&(s.strings!==void 0?(s._$AI(t,s,n),n+=s.strings.length-2):s._$AI(t[n])),n++}},tn=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,n,s,r){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=t,this._$AB=n,this._$AM=s,this.options=r,this._$Cv=r?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,n=this._$AM;return n!==void 0&&t?.nodeType===11&&(t=n.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,n=this){t=Pe(this,t,n),Gn(t)?t===d||t==null||t===""?(this._$AH!==d&&this._$AR(),this._$AH=d):t!==this._$AH&&t!==wt&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):qa(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==d&&Gn(this._$AH)?this._$AA.nextSibling.data=t:this.T(Ne.createTextNode(t)),this._$AH=t}$(t){let{values:n,_$litType$:s}=t,r=typeof s=="number"?this._$AC(t):(s.el===void 0&&(s.el=Un.createElement(Ka(s.h,s.h[0]),this.options)),s);if(this._$AH?._$AD===r)this._$AH.p(n);else{let a=new vo(r,this),i=a.u(this.options);a.p(n),this.T(i),this._$AH=a}}_$AC(t){let n=Fa.get(t.strings);return n===void 0&&Fa.set(t.strings,n=new Un(t)),n}k(t){lr(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,s,r=0;for(let a of t)r===n.length?n.push(s=new e(this.O(Wn()),this.O(Wn()),this,this.options)):s=n[r],s._$AI(a),r++;r<n.length&&(this._$AR(s&&s._$AB.nextSibling,r),n.length=r)}_$AR(t=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);t!==this._$AB;){let s=Ya(t).nextSibling;Ya(t).remove(),t=s}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Ce=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,n,s,r,a){this.type=1,this._$AH=d,this._$AN=void 0,this.element=t,this.name=n,this._$AM=r,this.options=a,s.length>2||s[0]!==""||s[1]!==""?(this._$AH=Array(s.length-1).fill(new String),this.strings=s):this._$AH=d}_$AI(t,n=this,s,r){let a=this.strings,i=!1;if(a===void 0)t=Pe(this,t,n,0),i=!Gn(t)||t!==this._$AH&&t!==wt,i&&(this._$AH=t);else{let c=t,m,u;for(t=a[0],m=0;m<a.length-1;m++)u=Pe(this,c[s+m],n,m),u===wt&&(u=this._$AH[m]),i||=!Gn(u)||u!==this._$AH[m],u===d?t=d:t!==d&&(t+=(u??"")+a[m+1]),this._$AH[m]=u}i&&!r&&this.j(t)}j(t){t===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},bo=class extends Ce{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===d?void 0:t}},ko=class extends Ce{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==d)}},_o=class extends Ce{constructor(t,n,s,r,a){super(t,n,s,r,a),this.type=5}_$AI(t,n=this){if((t=Pe(this,t,n,0)??d)===wt)return;let s=this._$AH,r=t===d&&s!==d||t.capture!==s.capture||t.once!==s.once||t.passive!==s.passive,a=t!==d&&(s===d||r);r&&this.element.removeEventListener(this.name,this,s),a&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},xo=class{constructor(t,n,s){this.element=t,this.type=6,this._$AN=void 0,this._$AM=n,this.options=s}get _$AU(){return this._$AM._$AU}_$AI(t){Pe(this,t)}},Za={M:ir,P:Xt,A:cr,C:1,L:Ja,R:vo,D:qa,V:Pe,I:tn,H:Ce,N:ko,U:_o,B:bo,F:xo},Wm=ar.litHtmlPolyfillSupport;Wm?.(Un,tn),(ar.litHtmlVersions??=[]).push("3.3.3");var Re=(e,t,n)=>{let s=n?.renderBefore??t,r=s._$litPart$;if(r===void 0){let a=n?.renderBefore??null;s._$litPart$=r=new tn(t.insertBefore(Wn(),a),a,void 0,n??{})}return r._$AI(e),r};var Qt={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},pe=e=>(...t)=>({_$litDirective$:e,values:t}),qt=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,n,s){this._$Ct=t,this._$AM=n,this._$Ci=s}_$AS(t,n){return this.update(t,n)}update(t,n){return this.render(...n)}};var Gm={},Le=pe(class extends qt{constructor(){super(...arguments),this.ot=Gm}render(e,t){return t()}update(e,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((s,r)=>s===this.ot[r]))return wt}else if(this.ot===t)return wt;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,n)}});var{I:Um}=Za,za=e=>e;var Qa=e=>e.strings===void 0,Xa=()=>document.createComment(""),en=(e,t,n)=>{let s=e._$AA.parentNode,r=t===void 0?e._$AB:t._$AA;if(n===void 0){let a=s.insertBefore(Xa(),r),i=s.insertBefore(Xa(),r);n=new Um(a,i,e,e.options)}else{let a=n._$AB.nextSibling,i=n._$AM,c=i!==e;if(c){let m;n._$AQ?.(e),n._$AM=e,n._$AP!==void 0&&(m=e._$AU)!==i._$AU&&n._$AP(m)}if(a!==r||c){let m=n._$AA;for(;m!==a;){let u=za(m).nextSibling;za(s).insertBefore(m,r),m=u}}}return n},he=(e,t,n=e)=>(e._$AI(t,n),e),Fm={},nn=(e,t=Fm)=>e._$AH=t,ti=e=>e._$AH,To=e=>{e._$AR(),e._$AA.remove()};var lt=pe(class extends qt{constructor(){super(...arguments),this.key=d}render(e,t){return this.key=e,t}update(e,[t,n]){return t!==this.key&&(nn(e),this.key=t),n}});var Be=pe(class extends qt{constructor(e){if(super(e),e.type!==Qt.PROPERTY&&e.type!==Qt.ATTRIBUTE&&e.type!==Qt.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Qa(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===wt||t===d)return t;let n=e.element,s=e.name;if(e.type===Qt.PROPERTY){if(t===n[s])return wt}else if(e.type===Qt.BOOLEAN_ATTRIBUTE){if(!!t===n.hasAttribute(s))return wt}else if(e.type===Qt.ATTRIBUTE&&n.getAttribute(s)===t+"")return wt;return nn(e),t}});var ei=(e,t,n)=>{let s=new Map;for(let r=t;r<=n;r++)s.set(e[r],r);return s},it=pe(class extends qt{constructor(e){if(super(e),e.type!==Qt.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,n){let s;n===void 0?n=t:t!==void 0&&(s=t);let r=[],a=[],i=0;for(let c of e)r[i]=s?s(c,i):i,a[i]=n(c,i),i++;return{values:a,keys:r}}render(e,t,n){return this.dt(e,t,n).values}update(e,[t,n,s]){let r=ti(e),{values:a,keys:i}=this.dt(t,n,s);if(!Array.isArray(r))return this.ut=i,a;let c=this.ut??=[],m=[],u,p,h=0,f=r.length-1,w=0,y=a.length-1;for(;h<=f&&w<=y;)if(r[h]===null)h++;else if(r[f]===null)f--;else if(c[h]===i[w])m[w]=he(r[h],a[w]),h++,w++;else if(c[f]===i[y])m[y]=he(r[f],a[y]),f--,y--;else if(c[h]===i[y])m[y]=he(r[h],a[y]),en(e,m[y+1],r[h]),h++,y--;else if(c[f]===i[w])m[w]=he(r[f],a[w]),en(e,r[h],r[f]),f--,w++;else if(u===void 0&&(u=ei(i,w,y),p=ei(c,h,f)),u.has(c[h]))if(u.has(c[f])){let v=p.get(i[w]),_=v!==void 0?r[v]:null;if(_===null){let T=en(e,r[h]);he(T,a[w]),m[w]=T}else m[w]=he(_,a[w]),en(e,r[h],_),r[v]=null;w++}else To(r[f]),f--;else To(r[h]),h++;for(;w<=y;){let v=en(e,m[y+1]);he(v,a[w]),m[w++]=v}for(;h<=f;){let v=r[h++];v!==null&&To(v)}return this.ut=i,nn(e,m),wt}});var ni=()=>null,ur=!1;function oi(e){ni=e,Ao()}function A(){ur||(ur=!0,queueMicrotask(Ao))}function Ao(){ur=!1;let e=document.activeElement;Re(ni(),document.body),e&&!e.isConnected&&dr()}var dr=()=>pr(".board .view","main");function pr(...e){e.map(n=>document.querySelector(n)).find(Boolean)?.focus({preventScroll:!0})}var Vt=({game_id:e,ladder_id:t})=>e?`/games/${e}`:t?`/ladders/${t}`:"/inbox",Kt=e=>`/players/${encodeURIComponent(e)}`,So=(e,t)=>`/ladders/${e}/members/${encodeURIComponent(t)}`,mt=e=>`${e}?${new URLSearchParams({next:location.pathname})}`;function ht(e){let t=Promise.resolve(),n=null,s=()=>(n=null,t=e());return()=>n??=t.then(s,s)}var te=document.documentElement.lang,Oo=JSON.parse(document.getElementById("catalogue")?.textContent||"{}"),si=new Intl.PluralRules(te),qm=["zero","one","two","few","many","other"].filter(e=>si.resolvedOptions().pluralCategories.includes(e)),o=(e,t={})=>hr(Oo[e]?.[0]??e,t),$t=(e,t,n={})=>hr(Oo[`${e}${t}`]?.[0]??t,n);function $(e,t,n,s={}){let r=Oo[e]??[],a=r[qm.indexOf(si.select(n))]??r.at(-1);return hr(a??(n===1?e:t),{count:n,...s})}var z=(e,t)=>(Oo[e]?.[0]??e).split(/(\{\w+\}|<\w+>.*?<\/\w+>)/).map((n,s)=>{if(s%2===0)return n;let[,r,a]=/^.(\w+).([^<]*)/.exec(n)??[],i=t[r];return typeof i=="function"?i(a):i}),hr=(e,t)=>e.replace(/\{(\w+)\}/g,(n,s)=>t[s].toLocaleString(te));var ri=0,fr=o("The game has moved on. Look at the board, and try again."),Vm=o("Guests cannot do that. Sign up first: your games come with you."),Km={account_suspended:o("That player's account is suspended."),already_away:o("Your vacation had already begun, so nothing was changed."),already_seated:o("You already have a seat at this table."),email_not_verified:o("Confirm your email address first, with the link that was sent to it."),game_full:o("Somebody has just taken the last seat."),game_not_open:o("This table is no longer open."),game_not_running:o("This game is not being played now."),guest_account:Vm,guest_suspended:o("An admin has suspended this guest, so its games cannot come with you."),internal_error:o("Something went wrong on the server. Try again, and tell its host if it goes on."),mail_unavailable:o("This server sends no mail. Ask its host for help."),membership_changed:o("That membership has changed since the page was loaded, so nothing was done."),message_removed:o("An admin has removed that message."),no_email:o("Add an email address first."),not_enough_vacation:o("You do not have that much vacation left."),not_a_guest:o("You have signed up already."),not_your_turn:o("It is not your turn yet."),stale_version:fr,suspended:o("An admin has suspended this account. Ask whoever hosts the server."),too_large:o("That is too long to send."),unavailable:o("The server is unavailable for a moment. Try again soon."),validation_failed:o("That cannot be accepted. Load the page again, and try once more."),marker_first:o("A plan must begin with your marker."),turn_over:fr,wrong_phase:fr},R=class extends Error{constructor(t,n=0){super(gr(t)),this.status=t.status,this.code=t.code,this.isSuspension=t.code==="suspended",this.retryAfterSeconds=n,this.faults=t.faults??{}}get isPassing(){return this.status===ri||this.status===429||this.status>=500}},De=e=>e instanceof R&&e.isPassing,Fn=()=>new R({status:ri});async function ai(e){let t=await e.json().catch(()=>({})),n=Number(e.headers.get("Retry-After"))||0;return new R({...t,status:e.status},n)}function gr({rule:e,code:t,detail:n}){return n?Km[e??t??""]??Jm(n):o("The server cannot be reached. Check your connection, and try again.")}function Jm(e){return e.split(/(?<=\.) /).filter(n=>!/\/v1\/|`/.test(n)).join(" ")||o("That cannot be done now.")}var Zm=2e4,zm=12e4,Xm=1e4,Eo=new Map,ii=0,ci=()=>Date.now()+ii;async function g(e,t,n,s){let r=JSON.stringify([e,t,n]);e.startsWith("POST")&&(s??=Qm(r));try{let i=await(await Yt(e,t,AbortSignal.timeout(Zm),n,s)).text().catch(()=>Promise.reject(Fn()));return Eo.delete(r),i&&JSON.parse(i)}catch(a){throw De(a)||Eo.delete(r),a}}async function Yt(e,t,n,s,r){let[a,i]=e.split(" "),c=Ee()?.token,m=new Headers;c&&m.set("Authorization",`Bearer ${c}`),r&&m.set("Idempotency-Key",r),s&&m.set("Content-Type","application/json");let u=i.includes("/maps/")?"default":"no-store",p={method:a,headers:m,cache:u,signal:n,body:s?JSON.stringify(s):null},h=await fetch(tu(i,t),p).catch(()=>null);if(!h)throw Fn();if(u==="no-store"&&eu(h),h.ok)return h;throw h.status===401&&e!=="POST /v1/tokens"&&c===Ee()?.token&&Dt(null,!1),await ai(h)}async function Nt(e,t,n=De){for(let s=0;;s++)try{return await e()}catch(r){if(!n(r))throw r;await ut(Math.max(yr(s),r.retryAfterSeconds*1e3)),t.throwIfAborted()}}var yr=e=>Math.min(Xm,500*2**e)*(.5+Math.random()/2);async function ut(e){let t=new AbortController;await new Promise(n=>{setTimeout(n,e),addEventListener("online",n,{signal:t.signal}),document.addEventListener("visibilitychange",n,{signal:t.signal})}),t.abort()}var wr=()=>crypto.getRandomValues(new Uint32Array(4)).join("-");function Qm(e){let t=Eo.get(e),n=t&&Date.now()-t.at<zm?t.key:wr();return Eo.set(e,{key:n,at:Date.now()}),n}function tu(e,t){let n=new Map(Object.entries(t).filter(([,r])=>r!=null)),s=e.replace(/\{(\w+)\}/g,(r,a)=>{let i=n.get(a);return n.delete(a),encodeURIComponent(i)});return n.size?`${s}?${new URLSearchParams([...n])}`:s}function eu(e){let t=Date.parse(e.headers.get("Date")??"")-Date.now();t&&(ii=Math.abs(t)>3e3?t:0)}var nu="trunkline-remembered=",k=()=>Ee()?.account??null,li=ht(async()=>{if(k()||!document.cookie.includes(nu))return;let e=await g("GET /v1/tokens/remembered",{});e.credentials&&!k()&&Dt(e.credentials)}),ee=ht(async()=>{k()||Dt(await g("POST /v1/guests",{},$r()))});async function mi(e,t,{bringsGames:n}){let s=Ee(),r=s?.account.guest&&n?s:null,a={username:e,password:t,...$r(),guest_token:r?.token},i=await g("POST /v1/tokens",{},a);r?Ca(r.account.id,i.account.id):s?.account.guest?await g("POST /v1/me/delete",{},{}).catch(()=>{}):s&&await g("DELETE /v1/tokens/current",{}).catch(()=>{}),Dt(i)}async function ui(e){if(!k())return Dt(await g("POST /v1/accounts",{},{...e,...$r()}));await g("POST /v1/me/upgrade",{},e).then(fi,async t=>{if(t instanceof R&&t.code==="not_a_guest"&&await Ye(),k()?.username!==e.username||k()?.guest)throw t})}async function di(){await g("DELETE /v1/tokens/current",{}),Dt(null)}async function pi(){await g("DELETE /v1/tokens/remembered",{}),Dt(null)}async function hi(e){await g("POST /v1/me/delete",{},{password:e}),Dt(null)}async function Ye(){let e=await g("PUT /v1/tokens/remembered",{});return fi(e),e}var $r=()=>({device:ou(),remember:!0});function fi(e){let t=Ee();t?.account.id===e.id&&Dt({...t,account:e})}function ou(){let e=s=>s.find(r=>navigator.userAgent.includes(r)),t=e(["Edg","Firefox","Chrome","Safari"])?.replace("Edg","Edge"),n=e(["Android","iPhone","iPad","Windows","Mac","Linux"]);return n?t?o("{browser} on {system}",{browser:t,system:n}):o("A browser on {system}",{system:n}):t??o("A browser")}var vr=35e3,gi=new Set,yi=()=>gi.size>0;async function Io(e,t,n){let s=r=>{gi[r?"add":"delete"](e),A()};for(let r=0,a=!0;!n.aborted;a=!1){for(;document.hidden&&!n.aborted;)await ut(vr);let i=su(n);try{let c=await e.connect(t,i.signal);s(!1),a||e.onResume();for await(let m of ru(c,i.heard))t=m.id,e.onItem(JSON.parse(m.data))}catch(c){if(c instanceof R&&!c.isPassing){e.onRefusal?.(c);break}c instanceof R?!n.aborted&&!document.hidden&&s(!0):reportError(c)}finally{i.close()}r=i.hasLasted()?0:r+1,n.aborted||await ut(yr(r))}s(!1)}function su(e){let t=new AbortController,{signal:n}=t,s=Date.now(),r=0,a=()=>{clearTimeout(r),t.abort()},i=()=>{clearTimeout(r),r=setTimeout(a,vr)};return i(),e.aborted&&a(),e.addEventListener("abort",a,{signal:n}),addEventListener("offline",a,{signal:n}),document.addEventListener("visibilitychange",a,{signal:n}),{signal:n,close:a,heard:i,hasLasted:()=>Date.now()-s>vr}}async function*ru(e,t){let n=e.body?.pipeThrough(new TextDecoderStream).getReader();for(let s="";;){let r=await n?.read().catch(()=>null);if(!r||r.done)return;t();let a=(s+r.value).split(`

`);s=a.pop()??"";for(let i of a){let c=i.split(`
`),m=h=>c.find(f=>f.startsWith(h))?.slice(h.length),[u,p]=[m("id: "),m("data: ")];u&&p&&(yield{id:u,data:p})}}}var qn=500,Vn=class{#t=new Map;#e=0;async count({last_notification_id:t,unread_notifications:n}){if(n<2)return n;let s=Number(t),r=s-Math.min(n,qn);if(this.#e<s){let a=String(Math.max(r,this.#e)),{items:i}=await g("GET /v1/me/notifications",{after:a,limit:qn});for(let c of i)this.#t.set(Vt(c),Number(c.id));this.#e=s}return[...this.#t.values()].filter(a=>a>r).length}};var au=6e4,[iu,cu]=[3e3,2e4],on={games:[],last_notification_id:"0",unread_notifications:0},Pt=on,$i=new Vn,Mo=0,[vi,br]=[0,Date.now()],sn=new Map,bi=Promise.resolve(),ki=ht(mu),X={get unread(){return Mo},gamesAwaitingMe:()=>Pt.games.filter(e=>e.your_turn),refresh:()=>ki().then(A,()=>{}),whenKnown:()=>bi,async markRead(e){await g("POST /v1/me/notifications/read",{},{through:e}).catch(()=>{}),await X.refresh()},whenAnyComes(e,t){(!sn.has(e)||sn.get(e)?.aborted)&&(br=Date.now()),t.aborted||sn.set(e,t)}};function _i(e){let t=new AbortController,n=()=>{t.abort(),t=new AbortController,[Pt,$i,Mo]=[on,new Vn,0],k()&&du(e,t.signal).catch(()=>{})};n(),Ft(n),setInterval(()=>lu()&&X.refresh(),1e3)}function lu(){let e=Date.now()-vi;if(document.hidden)return e>=au;let t=Math.min(cu,Math.max(iu,(Date.now()-br)/10));return xi().length>0&&e>=t}function xi(){for(let[e,t]of sn)t.aborted&&sn.delete(e);return[...sn.keys()]}var wi=({games:e,last_notification_id:t})=>[t,...e.map(n=>`${n.id}:${n.last_event_seq}`).sort()].join();async function mu(){vi=Date.now();let e=k()?.id,t=e?await g("GET /v1/me/overview",{}):on;if(e!==k()?.id)return;let n=t!==on&&(Pt===on||wi(t)!==wi(Pt));if(Pt=t,n){br=Date.now();for(let s of xi())s()}uu()}var uu=ht(async()=>{let e=Pt,t=await $i.count(e).catch(()=>Mo);Pt===e&&(Mo=t),A()});async function du(e,t){await(bi=X.refresh()),Pt===on&&await Nt(ki,t),A();let n=[],s=ht(async()=>{let a=n.splice(0);await X.refresh();for(let m of a.filter(pu))e(m).catch(()=>{});let i=a.filter(m=>Vt(m)===location.pathname),c=i.at(-1);c&&Pt.unread_notifications<=i.length+hu(c)&&i.length===a.length&&await X.markRead(c.id)});await Io({connect:(a,i)=>Yt("GET /v1/me/stream",{after:a},i),onItem:a=>{n.push(a),s()},onResume:s},Pt.last_notification_id,t)}function pu({type:e,game_id:t}){let n=Pt.games.find(({id:s})=>s===t);return e==="invited"?n?.your_status==="invited":e==="deadline_near"||e==="vacation_ended"?n?.your_turn:!t||n}var hu=e=>Number(Pt.last_notification_id)-Number(e.id);var E=e=>l`<svg class="icon" aria-hidden="true"><use href="#icon-${e}" /></svg>`;var fu=6e3,gu=2,He=[];function U(e,t){let n={message:e,page:t};He=[...He.filter(r=>r.message!==e||r.page!==t),n].slice(-gu),A(),setTimeout(()=>Ti(n),fu)}function Ti(e){He=He.filter(t=>t!==e),A()}function Ai(){return He=He.filter(({page:e})=>e!==location.pathname),it(He,e=>e,e=>l`<p class="toast">
        <span>${e.message}</span>
        ${e.page?l`<a href=${e.page}>${o("Open")}</a>`:d}
        <button aria-label=${o("Dismiss the message")} @click=${()=>Ti(e)}>
          ${E("x")}
        </button>
      </p>`)}var yu=5e3,Kn=new Map,kr=new AbortController,No=()=>`turn.${k()?.id}.`;function Si(){let e=()=>{for(let t of Hn(No()))Co(t)?.catch(()=>{})};e(),Ft(()=>{kr.abort(),kr=new AbortController,Kn.clear(),e()})}function Oi(e,t){return ct(No()+e,{key:wr(),turn:t,at:Date.now()}),Co(e)}var Ei=e=>at(_r(e)),Po=e=>ct(_r(e),null),_r=e=>`lost-turn.${k()?.id}.${e}`;function Co(e){let t=at(No()+e);if(t)return Kn.has(t.key)||Kn.set(t.key,wu(e,t)),Kn.get(t.key)}async function wu(e,{key:t,turn:n,at:s=0}){let[r,a]=[No()+e,_r(e)],i=()=>at(r)?.key===t&&ct(r,null),c=()=>g("POST /v1/games/{game_id}/turns",{game_id:e},n,t);try{let m=await Nt(c,kr.signal,vu);return i(),X.refresh(),m}catch(m){if(!(m instanceof R))throw m;if(i(),s<performance.timeOrigin||Date.now()-s>yu){let u=$u(m);ct(a,u),U(u,`/games/${e}`)}throw m}finally{Kn.delete(t)}}var $u=({status:e,message:t})=>e===409?o("A turn that you made while offline was not played. The game had moved on when it arrived."):o("A turn that you made while offline was not played. {why}",{why:t}),vu=e=>De(e)&&e.status!==500;var xr=new Map,Ro=class{items=[];next=null;#t=1;#e=Promise.resolve();constructor(t){this.read=t}extend(){return this.#o(async()=>{this.next&&(Object.assign(this,await this.#n(this)),this.#t++)})}refresh(){return this.#o(async()=>{let t=await this.read(null);for(let n=1;n<this.#t&&t.next;n++)t=await this.#n(t);[this.items,this.next]=[t.items,t.next]})}async#n(t){let{items:n,next:s}=await this.read(t.next);return{items:[...t.items,...n],next:s}}#o(t){return this.#e=this.#e.then(t,t)}};async function vt(e,t){let n=JSON.stringify([e,t]),s=xr.get(n)??new Ro(Mi(e,t));return xr.set(n,s),await s.refresh(),s}var Ii=()=>xr.clear();async function C(e,t,n=200){let s=new Ro(Mi(e,{...t,limit:n}));await s.refresh();for(let r=n;s.next&&s.items.length===r;r+=n)await s.extend();return s.items}var Mi=(e,t)=>n=>g(e,n?{...t,after:n}:t);var Tr=new Map;function Ar(e,t){let n=Tr.get(e)??t();return Tr.set(e,n),n.catch(()=>Tr.delete(e)),n}var F=()=>Ar("titles",()=>C("GET /v1/titles",{})),ne=()=>Ar("notifications",()=>g("GET /v1/notification-options",{}));function Ni({map_url:e,title:t,options:n}){let s={title:t,map:n.map,edition:e.slice(e.lastIndexOf("/")+1)};return Ar(e,()=>g("GET /v1/titles/{title}/maps/{map}/editions/{edition}",s))}var Pi=()=>"serviceWorker"in navigator&&"PushManager"in window,Lo=()=>at(`push.${k()?.id}`);async function Ci(){let e=s=>new R({status:403,detail:s});if(await Notification.requestPermission()!=="granted")throw e(o("Notifications are blocked. Allow them in the browser's settings for this site."));let{id:t,active:n}=await Ri().catch(s=>{throw s instanceof R?s:e(o("This browser's push service did not answer."))});n||await Li(t,{active:!0})}async function Bo(){Lo()&&Notification.permission==="granted"&&await Ri()}async function Ri(){let{vapid_public_key:e}=await ne(),{pushManager:t}=await navigator.serviceWorker.ready,n=await t.getSubscription();n&&bu(n)!==e&&await n.unsubscribe();let r=(await t.subscribe({userVisibleOnly:!0,applicationServerKey:e})).toJSON(),a=await g("POST /v1/me/channels",{},{kind:"web_push",subscription:r}),i=await ku(Lo(),a);return ct(`push.${k()?.id}`,i.id),i}function bu({options:e}){let t=new Uint8Array(e.applicationServerKey??new ArrayBuffer(0));return btoa(String.fromCharCode(...t)).replaceAll("+","-").replaceAll("/","_").replaceAll("=","")}async function ku(e,t){if(!e||e===t.id)return t;let n=(await C("GET /v1/me/channels",{})).find(({id:a})=>a===e);if(!n)return t;let s=!!n.last_error,r=await Li(t.id,{types:n.types,active:n.active||s});return await g("DELETE /v1/me/channels/{channel_id}",{channel_id:e}),r}var Li=(e,t)=>g("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t);var fe=e=>new URL(`../${e}`,import.meta.url).href;var Q=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),O=({from:e,to:t},n=.5)=>({x:e.x+n*(t.x-e.x),y:e.y+n*(t.y-e.y)}),nt=(e,t,n)=>Math.max(t,Math.min(n,e));function Bi(e,t){let{from:n,to:s}=t,r=(e.x-n.x)*(s.x-n.x)+(e.y-n.y)*(s.y-n.y);return Q(e,O(t,nt(r/(Q(n,s)**2||1),.2,.8)))}function oe(e,t){let[n,s]=[void 0,1/0];for(let r of e){let a=t(r);a<s&&([n,s]=[r,a])}return n}function ge(e,t){let[n,s]=[e.map(({x:i})=>i),e.map(({y:i})=>i)],[r,a]=[Math.min(...n)-t,Math.min(...s)-t];return{x:r,y:a,width:Math.max(...n)+t-r,height:Math.max(...s)+t-a}}var St=e=>e.map(({from:t,to:n})=>`M${tt(t)}L${tt(n)}`).join(""),Sr=e=>`M${e.map(tt).join("L")}`,tt=({x:e,y:t})=>`${e.toFixed(1)} ${t.toFixed(1)}`,Ht=(e,t)=>Math.atan2(t.y-e.y,t.x-e.x)*180/Math.PI,je=({x:e,y:t},n,s)=>({x:e-n/2,y:t-s/2,width:n,height:s}),rn=(e,t)=>t.filter(({x:n,y:s,width:r,height:a})=>e.x<n+r&&n<e.x+e.width&&e.y<s+a&&s<e.y+e.height).length;function Jn(e,t){let[n,s]=[e.x+e.width/2,e.y+e.height/2],r=0;for(let{from:a,to:i,width:c}of t){let[m,u]=[(e.width+c)/2,(e.height+c)/2],[p,h]=[i.x-a.x,i.y-a.y];if(Math.abs(a.x+p/2-n)>m+Math.abs(p)/2||Math.abs(a.y+h/2-s)>u+Math.abs(h)/2)continue;Math.abs((n-a.x)*h-(s-a.y)*p)<=m*Math.abs(h)+u*Math.abs(p)&&r++}return r}var ye=(e,t)=>e.map(({from:n,to:s})=>({from:n,to:s,width:t})),We=e=>({from:e,to:e}),Do=(e,{x:t,y:n,width:s,height:r})=>t>=e.x&&n>=e.y&&t+s<=e.x+e.width&&n+r<=e.y+e.height,Zn=(e,t,n=0)=>({...t,x:nt(t.x,e.x+n,e.x+e.width-t.width-n),y:nt(t.y,e.y+n,e.y+e.height-t.height-n)});var _u={transamerica:["usa","europe"],"first-journey":["usa","europe"]},Or=new Map;async function Yo({title:e,key:t}){let n=`${e}-${t}`;if(!_u[e]?.includes(t)||Or.has(n))return;let s=await fetch(fe(`scenery/${n}.json`)).catch(()=>null);s?.ok&&Or.set(n,await s.json())}function Di({map:e,ground:t}){let n=Or.get(`${e.title}-${e.key}`);return n?S`<g transform="scale(${t.unit.x} ${t.unit.y})">
    <path class="shallows" d=${n.land} />
    <path class="land" d=${n.land} />
    <path class="borders" d=${n.borders} />
  </g>`:xu(t.links)}function xu(e){let t=e.map(({from:s,to:r})=>Q(s,r)).sort((s,r)=>s-r),n=Math.max(.9*t[t.length>>1],60);return S`
    <path class="island-shallows" d=${St(e)} stroke-width=${n+16} />
    <path class="island" d=${St(e)} stroke-width=${n} />
  `}var Er=()=>at("theme")??"auto";function Yi(e){ct("theme",e),Ir()}function Ir(){document.documentElement.dataset.theme=Er()}var Ho=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;var Hi=3,jo=class{#t=null;bounds={x:0,y:0,width:1,height:1};width=1;height=1;footroom=0;get whole(){let{x:t,y:n,width:s,height:r}=this.bounds,a=Math.max(1,this.height-this.footroom),i=Math.min(this.width/s,a/r,Hi/2);return{x:t+s/2,y:n+(r+this.footroom/i)/2,scale:i}}get isZoomed(){return this.#t!==null}get shot(){return this.#t?this.#e(this.#t):this.whole}set shot(t){this.#t=t.scale>1.01*this.whole.scale?this.#e(t):null}toScreen(t,{x:n,y:s,scale:r}=this.shot){return{x:(t.x-n)*r+this.width/2,y:(t.y-s)*r+this.height/2}}toBoard(t){let{x:n,y:s,scale:r}=this.shot;return{x:(t.x-this.width/2)/r+n,y:(t.y-this.height/2)/r+s}}moved(t,n,s){let{x:r,y:a}=this.toBoard(t),i=nt(s,this.whole.scale,Hi);return{x:r-(n.x-this.width/2)/i,y:a-(n.y-this.height/2)/i,scale:i}}framing(t,n){let{x:s,y:r,width:a,height:i}=ge(t,70),c=Math.min(n,this.width/a,this.height/i);return{x:s+a/2,y:r+i/2,scale:c}}#e({x:t,y:n,scale:s}){let r=this.whole,a=Math.min(60,400*Math.max(0,s/r.scale-1)),i=Math.max(0,this.bounds.width/2-(this.width/2-a)/s),c=Math.max(0,this.bounds.height/2-(this.height/2-a)/s);return{x:nt(t,r.x-i,r.x+i),y:nt(n,r.y-c,r.y+c),scale:s}}};var ji={ArrowLeft:{x:-1,y:0},ArrowRight:{x:1,y:0},ArrowUp:{x:0,y:-1},ArrowDown:{x:0,y:1}},Wi={PageDown:1,n:1,PageUp:-1,p:-1},Gi=(e,t)=>oe(e,n=>Q(O(n),t));function Ui(e,t,n){if(e in Wi)return n.at((n.indexOf(t)+Wi[e])%n.length);if(!(e in ji))return;let[s,r]=[ji[e],O(t)];return oe(n,i=>{let{x:c,y:m}=O(i),u=(c-r.x)*s.x+(m-r.y)*s.y,p=Math.abs((c-r.x)*s.y-(m-r.y)*s.x);return u>1?u+2*p:1/0})??t}var Tu=8;function Fi(e,t){let n=new Map,s=!1;function r({clientX:a,clientY:i}){let{left:c,top:m}=e.getBoundingClientRect();return{x:a-c,y:i-m}}e.addEventListener("pointerdown",a=>{a.button||a.target.closest("button")||(e.setPointerCapture(a.pointerId),n.set(a.pointerId,r(a)),s=n.size>1)}),e.addEventListener("pointermove",a=>{let[i,c]=[n.get(a.pointerId),r(a)];if(!i||!(s||=Q(i,c)>Tu))return;let m=[...n].find(([p])=>p!==a.pointerId)?.[1];if(n.set(a.pointerId,c),!m)return t.move(i,c,1);let u=Q(m,c)/(Q(m,i)||1);t.move(O({from:i,to:m}),O({from:c,to:m}),u)}),e.addEventListener("pointerup",a=>{n.delete(a.pointerId)&&!s&&t.tap(r(a),a.pointerType==="touch")}),e.addEventListener("pointercancel",({pointerId:a})=>n.delete(a)),e.addEventListener("touchmove",a=>a.preventDefault(),{passive:!1}),e.addEventListener("wheel",a=>{a.preventDefault();let i=a.deltaY*(a.deltaMode?30:1)*(a.ctrlKey?.01:.002);t.move(r(a),r(a),Math.exp(-Math.max(-.4,Math.min(.4,i))))},{passive:!1})}var Au=Array.from({length:16},(e,t)=>{let n=t*Math.PI/8;return{right:Math.sin(n),below:-Math.cos(n),cost:t%4?1.5:0}}),Su={plain:[0,3],wanted:[0,6,14,24,36,50,66,84,104,128]},Ou=.3,Eu=1e3,Iu=.3,qi=document.createElement("canvas").getContext("2d");function Vi({names:e,ground:t,cityRadius:n,keepClear:s,betterClear:r},a,i){let{scale:c}=a.shot,m=M=>Mr(M,n,c),u=({x:M,y:x})=>({x:M*c,y:x*c}),[p,h]=[s,r].map(M=>M.map(({from:x,to:H,width:B})=>({from:u(x),to:u(H),width:B*c}))),f=e.map(M=>je(u(M.at),1.5*m(M),1.5*m(M))),{width:w,height:y}=t.bounds,v=je(u(a.whole),Math.max(w*c,a.width),Math.max(y*c,a.height)),_=a.toScreen({x:0,y:0}),T={x:-_.x,y:-_.y,width:a.width,height:a.height},P=[],I=[{...i,x:i.x-_.x,y:i.y-_.y}],Y=M=>2*rn(M,I)+rn(M,f)+Jn(M,p);for(let M of e.toSorted((x,H)=>+H.wanted-+x.wanted)){if(!M.wanted&&c<Iu)continue;let x=nt(14*c,M.wanted?11:t.leastNameSize,15),H=M.wanted&&Do(T,je(u(M.at),0,0)),B=Mu(M,u(M.at),m(M),x).map(Mt=>({...Mt,box:Zn(H?T:v,Mt.box,2)})),N=oe(B,({box:Mt,cost:Qe})=>Qe+Eu*Y(Mt)+4*Jn(Mt,h));!N||!M.wanted&&Y(N.box)||(P.push({name:M,box:N.box,size:x}),I.push(N.box))}return P}var Mr=({wanted:e},t,n)=>e?Math.max(1.4*t*n,8):t*n;function Mu({text:e,wanted:t},n,s,r){qi.font=`700 ${r}px Figtree, sans-serif`;let a=t?3.5:1,[i,c]=[qi.measureText(e).width+2*a,r+a];return Su[t?"wanted":"plain"].flatMap(m=>Au.map(({right:u,below:p,cost:h})=>{let f=s+1.5+m,w=n.x+u*f+nt(1.5*u,-1,1)*i/2,y=n.y+p*f+nt(3*p,-1,1)*c/2;return{box:je({x:w,y},i,c),cost:h+Ou*m}}))}var Nu=12;function Ji(e,t,n,s){let{width:r,height:a}=t,i=t.toScreen({x:0,y:0}),c={x:0,y:0,width:r,height:a},m=e.map(({name:v,box:_,size:T})=>{let P={..._,x:_.x+i.x,y:_.y+i.y};return{name:v,size:T,box:P,city:t.toScreen(v.at)}}),u=m.filter(({name:v})=>v.wanted),p=u.filter(({city:v})=>Do(c,je(v,0,0))),h=u.filter(v=>!p.includes(v)),f=[s];for(let v of p)f.push(v.box=Zn(c,v.box,2));for(let v of h){let _=v.box=Zn(c,v.box,Nu),T=Math.sign(a/2-_.y)||1;for(;rn(_,f);)_.y+=T*(_.height+2);f.push(_)}let w=u.map(({box:v})=>v);return[m.filter(({name:v,box:_})=>!v.wanted&&!rn(_,w)).map(v=>S`<g class="name">${Zi(v)}</g>`),p.map(v=>S`<g class="name wanted ${v.name.kind}">${Pu(v,Mr(v.name,n,t.shot.scale))}${Ki(v)}</g>`),h.map(v=>S`<g class="name wanted away ${v.name.kind}">${Cu(v)}${Ki(v)}</g>`)]}var Zi=({name:e,box:t,size:n})=>S`<text x=${t.x+t.width/2} y=${t.y+t.height/2} font-size=${n}>${e.text}</text>`;function Ki(e){let{x:t,y:n,width:s,height:r}=e.box;return S`<rect x=${t} y=${n} width=${s} height=${r} rx="4" />${Zi(e)}`}var zi=({box:e,city:t})=>({x:nt(t.x,e.x,e.x+e.width),y:nt(t.y,e.y,e.y+e.height)});function Pu(e,t){let n={from:e.city,to:zi(e)},s=O(n,Math.min(1,t/Q(n.from,n.to)));return S`<path class="leader" d=${St([{...n,from:s}])} />`}function Cu(e){let t=zi(e),n=`translate(${tt(t)}) rotate(${Ht(t,e.city)})`;return S`<path d="M-3 -6L10 0L-3 6Z" transform=${n} />`}var an=(e,t,n)=>S`
  <g class="tag ${n}" transform="translate(${tt(e)})">
    <g><rect x="-7.5" y="-7.5" width="15" height="15" rx=${n.includes("costly")?2:7.5} /><text>${t}</text></g>
  </g>
`;function cn(e,{x:t,y:n},s){let r=`animation-delay: ${e}ms; transform-origin: ${t}px ${n}px`;return S`<g class="arriving" .style=${r}>${s}</g>`}var Wo=(e,t)=>S`
  <path class="verdict-mark better" d=${St(t)} />
  <path class="verdict-mark played" d=${St(e)} />
`,Go=(e,t)=>[...e.slice(-1).map(n=>({at:O(n),text:o("Played"),wanted:!0,kind:"played"})),...t.slice(-1).map(n=>({at:O(n),text:o("Better"),wanted:!0,kind:"better"}))],Xi=e=>S`
  <g class="beacon" transform="translate(${tt(e)})"><g><circle r="13" /><circle r="13" /></g></g>
`;var Ru="Enter",Uo=Object.assign(document.createElement("div"),{className:"tap-cover"}),zn=0,Nr=null;function Qi(){addEventListener("click",Lu,{capture:!0}),addEventListener("focusin",()=>zn&&Pr()),addEventListener("close",()=>zn&&Pr(),{capture:!0}),addEventListener("keydown",e=>{e.repeat&&e.key===Ru&&ec(e.target)&&e.preventDefault()})}function tc(e){e===Nr&&nc()}var ec=e=>e instanceof Element&&e.closest("a, button:not(.repeats)")!==null;function Lu({target:e,detail:t,clientX:n,clientY:s}){e!==Uo&&(Nr=t&&ec(e)?e.closest("a, button"):null,Nr&&(Object.assign(Uo.style,{left:`${n}px`,top:`${s}px`}),nc()))}function nc(){clearTimeout(zn),zn=setTimeout(()=>{zn=0,Uo.remove()},450),Pr()}var Pr=()=>(document.querySelector("dialog[open]")??document.body).append(Uo);var we=(e,t,n)=>({title:e,view:()=>l`
    <section class="card narrow centred">
      <h1>${e}</h1>
      <p>${t}</p>
      <div class="actions">${n}<a class="button" href="/">${o("Go to the start")}</a></div>
    </section>
  `});function ft(e,t=""){let n=location.pathname.split("/")[1],s=l`<a class="button primary" href=${mt("/sign-in")}>${o("Sign in")}</a>`;if(e===0)return we(o("No connection"),o("This page will open by itself once you are back."));let r=e===401||e===404&&n==="games";if(r&&wo())return{...we(o("You have been signed out"),o("Sign in to go on from here."),s),tellsOfSigningOut:!0};if(e===401)return we(o("Sign in first"),o("This page belongs to an account."),s);if(e!==404)return we(o("That did not work"),t);let[a,i]=Bu(n);return we(a,i,r&&(k()?.guest??!0)?s:d)}function Bu(e){let t=k()?.username;if(e==="games"){let n=t?o("It is private and {name} has no seat in it, or the link is incomplete.",{name:t}):o("It is private, or the link is incomplete. If you play in it, sign in.");return[o("You cannot see this game"),n]}if(e==="players"||location.pathname.includes("/members/")){let n=o("The account has been deleted, or was a guest's who has since signed up.");return[o("No such player"),n]}return e==="ladders"?[o("No such ladder"),o("It has been deleted, or the link is incomplete.")]:[o("Nothing here"),o("The link may be old or incomplete.")]}function oc(e){let t=b(o("Sign out"),()=>pi().then(q)),n=k()?.guest?o("A guest who signs out cannot come back."):"";return we(o("Account suspended"),`${e} ${n}`.trim(),t)}var Fo=new Set,qo=()=>history.state==="extra",sc=()=>qo()?location.href:null,Cr=sc();function Ge(e){Fo.add(e),qo()||history.pushState("extra",""),Cr=location.href}var $e=e=>Fo.delete(e);function Rr(){Cr=sc();for(let e of Fo)e()}function rc(){let[e,t]=[Cr===location.href,!Fo.size];return Rr(),e&&t&&history.back(),e}var Du=3e3,Yu=15e3,ic={},ac=new AbortController,ve={page:null,key:"",isLoading:!1},Br=()=>ve;function cc(e){ic=e,addEventListener("popstate",()=>rc()||Vo()),addEventListener("click",Gu),Vo()}function J(e,{replace:t=!1}={}){return new URL(e,location.href).href===location.href||history[t||qo()?"replaceState":"pushState"](null,"",e),Rr(),ve.isLoading=!0,A(),Vo()}var q=ht(()=>Vo({isReload:!0}));function Ct(e){if(e.aborted)return;let t=()=>document.hidden||q(),n=setInterval(t,Yu);document.addEventListener("visibilitychange",t,{signal:e}),e.addEventListener("abort",()=>clearInterval(n))}async function Vo({isReload:e=!1}={}){e&&=Lr()===ve.key,e||Ii(),ac.abort();let{signal:t}=ac=new AbortController,n=await Hu(t,e).catch(a=>{let i=Wu(a,t);return e&&De(a)&&Lr()===ve.key?ve.page:i});if(t.aborted)return;let s=Lr(),r=!!ve.page&&s!==ve.key;Object.assign(ve,{page:n,key:s,isLoading:!1}),Ao(),r&&(scrollTo(0,0),pr("main"))}var Lr=()=>`${location.pathname} ${k()?.id}`;async function Hu(e,t){await li();for(let[n,s]of Object.entries(ic)){let r=location.pathname.match(`^${n.replace(/:(\w+)/g,"(?<$1>[^/]+)")}/?$`);if(!r)continue;let a=Object.entries(r.groups??{}),i=Object.fromEntries(a.map(([c,m])=>[c,ju(m)]));return s({params:i,query:new URLSearchParams(location.search),signal:e,isReload:t})}return ft(404)}var ju=e=>new URLSearchParams(`part=${e}`).get("part")??"";function Wu(e,t){return e instanceof R?e.isSuspension?oc(e.message):(e.isPassing&&ut(Du).then(()=>t.aborted||q()),ft(e.status,e.message)):(t.aborted||reportError(e),ft(500,o("This page could not be shown. Try loading it again.")))}function Gu(e){let t=e.target instanceof Element?e.target.closest("a[href]"):null,n=e.ctrlKey||e.metaKey||e.shiftKey||e.altKey;!(t instanceof HTMLAnchorElement)||n||t.origin!==location.origin||t.target||t.download||(e.preventDefault(),J(t.href))}var b=(e,t,n={})=>l`
  <button
    type="button"
    class="button ${n.kind??""} ${n.repeats?"repeats":""}"
    aria-label=${n.label??d}
    title=${e?d:n.label}
    aria-pressed=${n.pressed??d}
    aria-disabled=${n.disabled?"true":d}
    @click=${s=>n.disabled||Dr(s,t)}
  >
    ${n.icon?E(n.icon):d}${e}
  </button>
`,gt=(e,t,n,s={})=>b("",n,{kind:"quiet square",icon:e,label:t,...s}),rt=(e,t,n)=>b(e,j(t),n),j=e=>async(...t)=>{try{await e(...t)}catch(n){throw n instanceof R&&[404,409].includes(n.status)&&await q(),n}await q()},xt=e=>e.next?b(o("Show more"),()=>e.extend(),{kind:"quiet"}):d;async function Dr(e,t,n=({message:s})=>U(s)){let s=e.currentTarget;if(s.hasAttribute("aria-busy"))return;s.setAttribute("aria-busy","true");let r=e instanceof SubmitEvent?e.submitter:s;try{let a=t();A(),await a}catch(a){if(a instanceof R)n(a);else if(!(a instanceof DOMException&&a.name==="AbortError"))throw a}finally{s.removeAttribute("aria-busy"),r&&tc(r),A()}}var Yr=40,ln=1.6,lc=[{isRight:!0,isLow:!0},{isRight:!1,isLow:!0},{isRight:!0,isLow:!1},{isRight:!1,isLow:!1}];function mc(e,{links:t,reach:n}){for(let s of[0,.25,.5,.75,1]){e.footroom=s*Yr;let{whole:r}=e,a=t.map(({from:c,to:m})=>({from:e.toScreen(c,r),to:e.toScreen(m,r),width:2*n*r.scale})),i=lc.find(c=>!Jn(Hr(c,e,1),a));if(i)return i}return lc[0]}function Hr({isRight:e,isLow:t},n,s=n.isZoomed?3:1){let[r,a]=[s*Yr,Yr];return{x:e?n.width-r:0,y:t?n.height-a:0,width:r,height:a}}var uc=({isRight:e,isLow:t},n,s)=>l`
  <div class="zoom ${e?"right":"left"} ${t?"low":"high"}">
    ${gt("plus",o("Zoom in"),()=>s(ln),{repeats:!0})}
    ${n?[gt("minus",o("Zoom out"),()=>s(1/ln),{repeats:!0}),gt("maximize",o("Show the whole board"),()=>s(0))]:d}
  </div>
`;var dc=24,Uu=16,Fu=220,pc=["Enter"," "],hc={"+":ln,"=":ln,"-":1/ln,0:0},mn=e=>l`<game-board class="board" .scene=${e}></game-board>`,se=e=>document.querySelector("game-board")?.lookAt(e),jr=class extends HTMLElement{#t=new jo;#e=null;#n=null;#o={key:"",placed:[]};#s=0;#r=!0;#i=new ResizeObserver(([{contentRect:t}])=>{Object.assign(this.#t,{width:t.width||1,height:t.height||1}),this.#a()});constructor(){super(),Fi(this,{move:(t,n,s)=>{cancelAnimationFrame(this.#s),this.#t.shot=this.#t.moved(t,n,this.#t.shot.scale*s),this.#a()},tap:(t,n)=>this.#m(t,n)})}connectedCallback(){this.#i.observe(this),document.fonts.ready.then(()=>{this.#o.key="",this.#a()})}disconnectedCallback(){this.#i.disconnect()}set scene(t){(this.#e?.ground!==t.ground||this.#e.chapter!==t.chapter)&&(cancelAnimationFrame(this.#s),this.#r=!0),this.#t.bounds=t.ground.bounds,this.#e=t,this.#a()}lookAt(t){let n=this.#t,s=({x:r,y:a})=>Math.min(r,a,n.width-r,n.height-a)>dc;!n.isZoomed||t.every(r=>s(n.toScreen(r)))||this.#h(n.framing(t,n.shot.scale))}#c(){let[{focus:t=[],ground:n},s]=[this.#e,this.#t],r=t.length?s.framing(t,.75*n.fingerScale):s.whole;s.shot=r.scale>1.25*s.whole.scale?r:s.whole,this.#r=s.width===1}#a(){let[t,n]=[this.#e,this.#t],s=mc(n,t.ground);this.#r&&this.#c();let{scale:r}=n.shot,[a,i]=[n.toScreen({x:0,y:0}),Hr(s,n)],{names:c,keepClear:m,betterClear:u}=t,p=[a.x,a.y].map(_=>Math.round(_/Uu)),h=JSON.stringify([r,p,n.width,n.height,c,m,u]);h!==this.#o.key&&(this.#o={key:h,placed:Vi(t,n,i)});let f=this.#l(),w=`translate(${tt(a)}) scale(${r})`,y=f?o("Move with the arrow keys, and choose with Enter."):"";this.style.setProperty("--pixel",(1/r).toFixed(1));let v=l`
      ${uc(s,n.isZoomed,_=>this.#f(_))}
      <svg
        class="view"
        tabindex="0"
        role=${f?"listbox":"img"}
        aria-label="${t.description} ${y}"
        aria-multiselectable=${f?"true":d}
        aria-activedescendant=${f?`target-${f.id}`:d}
        @keydown=${_=>this.#d(_)}
      >
        <g transform=${w} aria-hidden="true">
          ${Le([t.ground],()=>Di(t))} ${Le([t],()=>t.drawing)}
        </g>
        <g aria-hidden="true">
          ${Ji(this.#o.placed,n,t.cityRadius,i)}
        </g>
        <g transform=${w} role="none">
          ${Le([t],()=>this.#u())}
          <g aria-hidden="true">${t.beacon?Xi(t.beacon):null}</g>
          ${f?S`<path class="cursor" aria-hidden="true" d=${St([f])} />`:null}
        </g>
      </svg>
    `;Re(v,this)}#u(){return it(this.#e.targets,({id:t})=>t,t=>S`<circle
        class="target" role="option" id="target-${t.id}"
        aria-label=${t.label} aria-selected=${t.chosen}
        cx=${O(t).x} cy=${O(t).y} r="9"
        @click=${({detail:n})=>n||this.#p(t)}
      />`)}#l(){let{targets:t,names:n}=this.#e,s=n.find(({wanted:r})=>r)?.at??this.#t.shot;return Gi(t,this.#n??s)}#m(t,n){let[s,{targets:r,ground:a,beacon:i}]=[this.#t,this.#e],[c,{scale:m}]=[s.toBoard(t),s.shot],u=Math.max(dc/m,16),p=oe(r,h=>{let f=Bi(c,h);return f<u?f:1/0});this.#p(p),n&&p&&!i&&m<.75*a.fingerScale&&this.#h(s.moved(t,t,a.fingerScale))}#d(t){if(t.ctrlKey||t.metaKey||t.altKey||t.repeat&&pc.includes(t.key))return;let n=this.#l(),s=n&&Ui(t.key,n,this.#e.targets);if(s)this.#n=O(s),this.#a(),this.lookAt([this.#n]);else if(n&&pc.includes(t.key))this.#p(n);else if(t.key in hc)this.#f(hc[t.key]);else return;t.preventDefault()}#p(t){t&&(this.#n=O(t)),this.#e.choose?.(t?.id??null),A()}#f(t){let n=this.#t,s={x:n.width/2,y:n.height/2},r=this.#n&&!n.isZoomed?n.toScreen(this.#n):s;this.#h(n.moved(r,s,n.shot.scale*t))}#h(t){let[n,s]=[this.#t.shot,performance.now()],r=()=>{let a=Ho()?1:(performance.now()-s)/Fu,i=1-(1-Math.min(1,a))**2,c=n.scale+i*(t.scale-n.scale);this.#t.shot={...O({from:n,to:t},i),scale:c},this.#a(),i<1&&(this.#s=requestAnimationFrame(r))};cancelAnimationFrame(this.#s),r()}};customElements.define("game-board",jr);var re=e=>e.name.split(": ").at(-1)??e.name;function ae(e,t){let n=e.find(s=>s.key===t);return n?re(n):t}var Xn=(e,{options:t})=>e.maps.find(({key:n})=>n===t.map)?.name??t.map;function Wr(e,t,n){if(t.key==="map")return Xn(e,{options:{map:String(n)}});if(typeof n=="boolean")return n?o("Yes"):o("No");let s=t.choice_labels;return n===null?o("No limit"):s?.[String(n)]??String(n)}var Ko=(e,t)=>e.options.map(n=>[n.label,Wr(e,n,t[n.key])]),ie=(e,t)=>l`<li><b>${e}</b> ${t}</li>`;var Jt=(e,t)=>l`<img class=${t} alt="" src=${fe(`covers/${e}.svg`)} />`;var Gr=(e,{isNewcomer:t})=>l`<div class="shelf">${e.map(n=>qu(n,t))}</div>`;function qu(e,t){let{key:n,name:s,description:r}=e,a=l`<a class="button ${t?"primary":""}" href="/learn/${n}"
    >${o("Learn to play")}</a
  >`,i=b(o("Play a bot"),()=>Qn(e),{kind:t?"":"primary",label:o("Play a bot at {title}",{title:re(e)})});return l`
    <section class="card title-card" aria-label=${s}>
      ${Jt(n,"banner")}
      <h2>${s}</h2>
      <p>${r}</p>
      <div class="ways-in">
        ${t?[a,i]:[i,a]}
        <a class="button quiet" href="/new?title=${n}">${o("Play friends")}</a>
        <a class="button quiet" href="/rules/${n}">${o("Rules")}</a>
      </div>
    </section>
  `}async function Qn({key:e},t="normal"){await ee();let s=await g("POST /v1/games",{},{title:e,seats:[{kind:"me"},{kind:"bot",level:t}],visibility:"private"});await J(`/games/${s.id}`)}var un=(e,t,n,s,r)=>l`
  <header class="table-bar">
    <a class="button quiet square" href=${e} aria-label=${t}>${E("arrow-left")}</a>
    <h1>${n} <small>${s}</small></h1>
    ${r}
  </header>
`;var bt=60,dt=60*bt,L=24*dt,Vu=te==="en"?"en-GB":te,fc=navigator.languages.find(e=>e.startsWith(te))??te,ot=(e,t="conjunction")=>new Intl.ListFormat(Vu,{type:t}).format(e),to=e=>e.toLocaleString(te,{style:"percent"});function Jo(e){return e>.99?o("over {percent}",{percent:to(.99)}):e<.01?o("under {percent}",{percent:to(.01)}):to(e)}function be(e){let t={one:$t("ordinal, one","{place}st",{place:e}),two:$t("ordinal, two","{place}nd",{place:e}),few:$t("ordinal, few","{place}rd",{place:e})},n=new Intl.PluralRules(te,{type:"ordinal"}).select(e);return t[n]??$t("ordinal, other","{place}th",{place:e})}function ce(e){let t=n=>Math.max(0,Math.floor(e/n));return e>=2*L||e===L?$("{count} day","{count} days",t(L)):e>=2*dt||e===dt?$("{count} hour","{count} hours",t(dt)):e>=bt?$("{count} minute","{count} minutes",t(bt)):$("{count} second","{count} seconds",t(1))}var ke=e=>(Date.parse(e)-ci())/1e3;function eo(e){let t=Math.max(0,ke(e)),[n,s,r,a]=[t/L,t%L/dt,t%dt/bt,t%bt].map(Math.floor);return n?o("{days}d {hours}h left",{days:n,hours:s}):s?o("{hours}h {minutes}m left",{hours:s,minutes:r}):r?o("{minutes}m {seconds}s left",{minutes:r,seconds:a}):o("{seconds}s left",{seconds:a})}function Tt(e){let t=-ke(e);return t<bt?o("just now"):o("{time} ago",{time:ce(t)})}var V=e=>new Date(e).toLocaleDateString(fc,{dateStyle:"medium"}),dn=e=>new Date(e).toLocaleString(fc,{dateStyle:"medium",timeStyle:"short"});function Zt({bank_seconds:e,increment_seconds:t}){let[n,s]=[e,t].map(ce);return t?o("{bank}, plus {increment} a turn",{bank:n,increment:s}):o("{bank} for the whole game",{bank:n})}var Ur="guest-",_e=e=>"ABCDEF"[e],Ot=e=>l`<span class="badge seat-${e}">${_e(e)}</span>`;function K(e,t,{hasBadge:n=!1}={}){let{username:s,bot_level:r}=e.seats[t];if(t===e.you)return o("You");if(s)return s;if(!r)return o("Open seat");let a=e.seats.filter(c=>!c.username&&c.bot_level===r),i=pn(r);return a.length>1&&!n?o("{bot} {letter}",{bot:i,letter:_e(t)}):i}var pn=e=>({easy:o("Easy bot"),normal:o("Normal bot"),expert:o("Expert bot")})[e]??o("Bot"),le=({status:e})=>({resigned:o("resigned"),forfeited:o("forfeited")})[e],no=e=>e.startsWith(Ur)?l`<small>${Ur}</small>${e.slice(Ur.length)}`:e,jt=(e,t)=>ot(t.map(n=>K(e,n))),Et=(e,t)=>l`<span class="seat-label"
    >${Ot(t)}<bdi>${no(K(e,t,{hasBadge:!0}))}</bdi></span
  >`,Ue=({status:e,seats:t})=>e==="open"&&t.some(n=>n.status==="invited"&&n.account_id===k()?.id),hn=({away_until:e})=>e&&ke(e)>0?e:null;function Zo({seats:e}){let t=e.flatMap(({username:s,account_id:r})=>s&&r!==k()?.id?s:[]),n=e.flatMap(({username:s,bot_level:r})=>!s&&r?r:[]);return ot([...t,...n.length>1?[$("{count} bot","{count} bots",n.length)]:n.map(pn)])}var fn=(e,t,n,s)=>l`
  <ul class="players of-${e.seats.length}" aria-label=${o("Players")}>
    ${e.seats.map(r=>{let a=n.includes(r.seat);return l`
        <li
          class="seat-${r.seat} ${a?"awaited":""} ${r.seat===e.you?"me":""}"
        >
          ${Ot(r.seat)}
          <span class="who">
            <bdi>${no(K(e,r.seat,{hasBadge:!0}))}</bdi>
            ${a?l`<span class="unseen">${o("to play")}</span>`:d}
            ${Ku(r)}
          </span>
          <span class="figures">${s.figures(e,t,r.seat)}</span>
        </li>
      `})}
  </ul>
`;function Ku(e){return le(e)?l`${E("flag")}<span class="unseen">${le(e)}</span>`:hn(e)?l`${E("tree-palm")}<span class="unseen">${o("on vacation")}</span>`:d}var Ju={last_train:o("A player placed their last train."),max_rounds:o("That was the last round."),out_of_points:o("A player ran out of points."),sixth_ticket:o("A player completed six tickets."),stalemate:o("No more routes were being claimed.")},Zu={agreed:o("The players agreed to cancel it."),annulled:o("An admin annulled it."),called_off:o("It was called off."),declined:o("An invitation was declined."),expired:o("Its seats were not taken in time."),ladder_deleted:o("Its ladder was removed."),unplayed:o("It was ended before anyone still in it had moved.")};function gn(e){let{result:t,you:n}=e;if(e.annulled)return o("Annulled");if(!t)return o("Cancelled");let s=t.ranks.flatMap((r,a)=>r===1?a:[]);return s.length===t.ranks.length?o("A draw"):n!==null&&s.includes(n)?s.length>1?o("A shared win"):o("You won"):$("{names} won","{names} won",s.length,{names:jt(e,s)})}function gc(e,t){return t==="players_left"?zu(e):t!=="adjudicated"?Ju[t]:e.ladder_id?o("The season's close or an admin ended the game early, so the scores stood as they were."):o("An admin ended the game early, so the scores stood as they were.")}function yc({annulled:e,annulled_reason:t,cancel_reason:n,ladder_id:s,seats:r}){if(t!==null)return o("Its result was struck out: {reason}",{reason:t});let a=Zu[n??""]??"";return s&&r.some(le)&&!e&&n!=="ladder_deleted"?`${a} ${o("Whoever had left it still takes a loss.")}`:a}function zu(e){let[t,n]=["resigned","forfeited"].map(s=>jt(e,e.seats.flatMap(({seat:r,status:a})=>a===s?r:[])));return t&&n?o("{resigned} resigned and {forfeited} forfeited on time, which ended the game.",{resigned:t,forfeited:n}):t?o("{resigned} resigned, which ended the game.",{resigned:t}):o("{forfeited} forfeited on time, which ended the game.",{forfeited:n})}function zo(e,t,n,s){let r=[],a;for(let i of t){let{seq:c,seat:m,version:u}=i;if(i.type==="turns_taken_back")for(let f of r)f.isUndone||=f.isTurn&&f.events[0].version>i.data.to_version;let p=Qu(i,e),h=p?wc(K(e,m??0),p):td(i,e)??n.milestone(s,i,e);h?r.push({seq:c,seat:p?m:null,text:h,events:[i]}):a?.seat===m&&a.events[0].version===u?a.events.push(i):m!==null&&r.push(a={seq:c,seat:m,text:"",events:[i],isTurn:!0})}for(let i of r.filter(({isTurn:c})=>c)){let c=n.deeds(s,i.events);c.length&&(i.text=wc(Xu(e,i.events[0]),ot(c)))}return r.filter(({text:i})=>i)}var Fr=e=>e.by==="player"&&!e.planned,wc=(e,t)=>$t("who did what","{who} {deed}.",{who:e,deed:t});function Xu(e,{seat:t,by:n,planned:s}){let r=K(e,t??0);if(s)return o("Your plan");let{username:a,status:i}=e.seats[t??0];return n==="timeout"||n==="bot"&&a&&i!=="playing"?t===e.you?o("A bot, playing for you,"):o("A bot, playing for {name},",{name:r}):r}function Qu(e,{time_outs_to_forfeit:t}){switch(e.type){case"timed_out":return o("ran out of time ({count} of {limit})",{count:e.data.time_outs,limit:t});case"resigned":return o("resigned");case"forfeited":return o("forfeited on time");case"cancel_offered":return o("offered to cancel the game");case"cancel_withdrawn":return o("withdrew the offer to cancel");case"cancel_declined":return o("declined to cancel the game");case"take_back_asked":return o("asked to take a turn back");case"take_back_agreed":return o("agreed to the take-back");case"take_back_withdrawn":return o("withdrew the take-back");case"take_back_declined":return o("declined the take-back");case"turns_taken_back":return o("took a turn back");default:return}}function td(e,t){switch(e.type){case"game_started":return o("The game began.");case"game_restored":return o("The server was restored from a backup.");case"cancel_lapsed":return o("The offer to cancel lapsed.");case"take_back_lapsed":return o("The take-back lapsed.");case"game_annulled":return o("The result was annulled.");case"game_finished":return o("The game is over. {outcome}.",{outcome:gn(t)});case"game_cancelled":return o("The game was cancelled.");default:return}}var ed=900,nd=3e3,yn=class{#t=new Map;#e={key:"",story:[]};constructor(t,n,s){this.shown=t,this.client=n,this.map=s}get story(){let{game:t,events:n}=this.shown,s=`${n.length} ${t.last_event_seq}`;if(s!==this.#e.key){let r=n.filter(({seq:a})=>a<=t.last_event_seq);this.#e={key:s,story:zo(t,r,this.client,this.map)}}return this.#e.story}get lines(){let{mySeat:t,events:n}=this.shown,s=this.story.filter(({isUndone:c})=>!c);if(!t)return s.slice(Math.max(0,s.findLastIndex(({isTurn:c})=>c)));let r=c=>c.isTurn&&c.seat===t.seat&&Fr(c.events[0]),a=n.findLast(c=>c.seq===t.last_turn_seq&&Fr(c)),i=Math.max(a?.seq??0,s.findLast(r)?.seq??0);return s.filter(({seq:c})=>c>i)}get news(){let{lines:t}=this;return this.#n(t),t.flatMap(({seq:n,events:s})=>s.map(r=>({event:r,delay:this.#t.get(n)?.delay??0})))}view(t){let{lines:n}=this;this.#n(n);let s=n.filter(({seq:a})=>(this.#t.get(a)?.at??0)<=performance.now()),r=s.at(-1)??this.story.findLast(a=>!a.isUndone&&!n.includes(a));return l`
      <button class="ticker" ?disabled=${!t} @click=${t}>
        <span class="unseen">${o("The latest move:")}</span>
        ${r?lt(r.seq,l`<span class="line">
                  ${r.seat===null?d:Ot(r.seat)}<span>${r.text}</span>
                </span>`):d}
        ${t&&s.length>1?l`<small>${o("+{count} more",{count:s.length-1})}</small>`:d}
      </button>
      <p class="unseen" role="status" aria-atomic="false">
        ${n.map(({text:a})=>l`<span>${a} </span>`)}
      </p>
    `}#n(t){let n=t.filter(({seq:i})=>!this.#t.has(i)),s=Ho()?0:Math.min(ed,nd/t.length),r=performance.now(),a=Math.max(r-s,...t.map(({seq:i})=>this.#t.get(i)?.at??-1/0));for(let{seq:i}of n)a+=s,this.#t.set(i,{at:a,delay:Math.round(a-r)}),a>r&&setTimeout(A,a-r+1)}};var Xo={red:"M0-5L5 0L0 5L-5 0Z",yellow:"M0-5.2L1.5-1.8L5.2-1.5L2.4 1L3.2 4.6L0 2.7L-3.2 4.6L-2.4 1L-5.2-1.5L-1.5-1.8Z",green:"M0-4.5L4.8 3.8H-4.8Z",blue:"M0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4Z",black:"M-1.5-4.5H1.5V-1.5H4.5V1.5H1.5V4.5H-1.5V1.5H-4.5V-1.5H-1.5Z",white:"M-3.5-3.5H3.5V3.5H-3.5Z",locomotive:""},od="M3 5.5Q3 3 6 3H26Q29 3 29 5.5V17H31V19H1V17H3Z",sd="M2 2H14V4H13V8H22L21 3H27L26 8Q29 9 29 13V16L31.5 20H3V4H2ZM5.5 5.5V10H10.5V5.5Z",rd="M9 17a3 3 0 1 0 .01 0ZM23 17a3 3 0 1 0 .01 0Z",$c={red:e=>$("{count} red","{count} red",e),yellow:e=>$("{count} yellow","{count} yellow",e),green:e=>$("{count} green","{count} green",e),blue:e=>$("{count} blue","{count} blue",e),black:e=>$("{count} black","{count} black",e),white:e=>$("{count} white","{count} white",e),grey:e=>$("{count} of any colour","{count} of any one colour",e),locomotive:e=>$("{count} locomotive","{count} locomotives",e)},Qo={red:o("red route"),yellow:o("yellow route"),green:o("green route"),blue:o("blue route"),black:o("black route"),white:o("white route"),grey:o("grey route")},Rt=({options:e},t)=>t.grey&&e.title==="first-journey"&&e.grey_routes?"grey":t.colour,vc=e=>Object.keys($c).filter(t=>e[t]),Wt=e=>ot(vc(e).map(t=>$c[t](e[t]))),ts=e=>Object.fromEntries(e.map(t=>[t,e.filter(n=>n===t).length])),qr=(e,t={})=>it(vc(e),n=>`${n} ${e[n]}`,n=>l`
      <span
        class="train-card hue-${n} ${e[n]>1?"pile":""} ${t[n]?"drawn":""}"
      >
        <b>${e[n]}</b>
        <svg viewBox="0 0 32 24" aria-hidden="true">
          <path class="body" d=${n==="locomotive"?sd:od} />
          <path class="wheels" d=${rd} />
          <path class="shape" transform="translate(16 10.5) scale(1.1)" d=${Xo[n]} />
        </svg>
        ${t[n]?l`<small>+${t[n]}</small>`:d}
      </span>
    `);function es(e,t){let n=Wt(e);return l`
    <div
      class="hand"
      role="img"
      aria-label=${n?o("Cards: {cards}",{cards:n}):o("No cards")}
    >
      ${n?qr(e,t):l`<small>${o("No cards")}</small>`}
    </div>
  `}var ns=(e,t)=>l`
  <span class="pips hue-${e}">
    ${Array.from({length:t},()=>l`<svg viewBox="-7 -6 14 12"><path d=${Xo[e]??""} /></svg>`)}
  </span>
`;var ad=330,id=.66;function os(e,t,n){let s=new WeakMap;return r=>{let{box:a,layouts:i}=s.get(r)??{box:ge(t(r),0),layouts:new Map};s.set(r,{box:a,layouts:i});let[c,m]=innerHeight>innerWidth?[(innerHeight-ad)/innerWidth,e.upright]:[innerHeight/(id*innerWidth),e.wide],u=Math.round(10*nt(c*a.width/a.height||1,1,m))/10;return i.has(u)||i.set(u,n(r,u)),i.get(u)}}var wn=13,me=14,bc=me/2+.75,cd=150,ld=52,Vr=class{constructor(t,n){let s=cd/md(t),r={x:s,y:s*n};this.map=t,this.cities=t.cities.map(c=>({...c,at:{x:c.x*r.x,y:c.y*r.y}})),this.cityById=oo(this.cities),this.ticketById=oo(t.tickets);let a=t.routes.filter(({id:c,twin:m})=>!m||c<m),i=oo(t.routes);this.tracks=a.flatMap(c=>{let m=c.between.map(y=>this.cityById[y]),u={from:m[0].at,to:m[1].at},[p,h]=m.map(y=>this.#t(c,y,a)),f=Math.max(0,1-p-h-ld*c.length/Q(u.from,u.to)),w={from:O(u,p+f/2),to:O(u,1-h-f/2)};return(c.twin?[c,i[c.twin]]:[c]).map((y,v)=>{let{from:_,to:T}=ud(w,c.twin?2*v-1:0);return{...y,name:this.nameOf(y),from:_,to:T,course:[u.from,_,T,u.to]}})}),this.trackById=oo(this.tracks),this.ground={bounds:ge(this.cities.map(({at:c})=>c),36),reach:20,leastNameSize:9.5,unit:r,links:this.tracks.map(({course:c})=>({from:c[0],to:c[3]})),fingerScale:.4}}nameOf({between:t}){let[n,s]=t.map(r=>this.cityById[r].name);return o("{one} – {other}",{one:n,other:s})}ticketName=t=>this.nameOf(this.ticketById[t]);#t(t,n,s){let r=({between:i})=>this.cityById[i[0]===n.id?i[1]:i[0]].at,a=s.filter(i=>i!==t&&i.between.includes(n.id)).map(i=>{let c=Ht(n.at,r(i))-Ht(n.at,r(t)),m=Math.acos(Math.cos(c*Math.PI/180));return bc*(2+ +!!t.twin+ +!!i.twin)/2/Math.tan(Math.max(m,.1)/2)});return Math.min(.3,Math.max(1.3*wn,...a)/Q(n.at,r(t)))}},Gt=os({upright:1.7,wide:1.3},e=>e.cities,(e,t)=>new Vr(e,t)),oo=e=>Object.fromEntries(e.map(t=>[t.id,t]));function md({cities:e,routes:t}){let n=oo(e),s=t.map(({between:r})=>Q(n[r[0]],n[r[1]]));return s.sort((r,a)=>r-a)[s.length>>1]}function ud({from:e,to:t},n){let s=n*bc/Q(e,t),[r,a]=[s*(e.y-t.y),s*(t.x-e.x)];return{from:{x:e.x+r,y:e.y+a},to:{x:t.x+r,y:t.y+a}}}var Kr=o("Press Claim."),kc={map:"usa",welcome:o("Each of your tickets names two cities. Join them with your trains, and the ticket is complete. The first to complete six wins."),steps:[[o("Ticket 1 is Atlanta – New York, and the gold line shows a way. Tap the yellow route in the blue ring."),o("It has two yellow spaces, so it costs two yellow cards. Press Claim.")],[o("The bot took one of the two routes to New York. The other needs a yellow card, and you have none. Press Draw cards.")],[o("You drew a yellow! On a turn you draw cards or claim a route, never both. Claim the route to New York."),Kr],[o("One ticket done, and you got a new one. The little boxes on a ticket show the cards that it needs. Claim the blue route to Miami."),o("Your trains to New York count for this ticket too. Press Claim.")],[o("Two done! Your tickets now need cards that you lack. Press Draw cards.")],[o("Use your white card to reach Montreal."),Kr],[o("And your red card reaches New Orleans."),Kr],[o("Four done! If you want more tickets to choose from, you can spend a turn on them. Press Draw tickets.")],[o("Your trains join one of these already. The other costs nothing if you never finish it, so keep both.")],[o("Five done! Dallas is just one route away, but you need two cards of one colour. Press Draw cards.")],[o("A grey route takes any colour, as long as the cards match. Claim it to win!"),o("Pay with your two green cards. Press Claim.")]],farewell:o("That was your sixth ticket. A game also ends when someone has no trains left. In a real game you choose your own way, and Hint helps if you are stuck."),targetsOf:e=>e.flatMap(t=>t.type==="claim_route"?t.route:[])};var dd=60;function Lt(e,t,n=""){let{game:s,guidance:r}=e,a=e.isMyTurn?e.mySeat:s.seats[s.waiting_on[0]],i=e.hintAwaitedAt===s.version&&!e.isSending;return l`
    <div class="prompt ${e.isMyTurn?"mine":""}">
      <p role="status">
        <strong>${e.isSending?o("Sending your turn…"):t}</strong>
        <span>${r??(i?o("The coach is thinking…"):n)}</span>
      </p>
      ${a?.deadline?hd(a.deadline,pd(s,a)):d}
    </div>
  `}var pd=(e,{seat:t,time_outs:n})=>t===e.you&&n>0&&n+1===e.time_outs_to_forfeit,hd=(e,t)=>l`
  <span class="deadline ${t||ke(e)<dd?"urgent":""}">
    ${E("clock")}${t?o("{time}, or you forfeit",{time:eo(e)}):eo(e)}
  </span>
`;function $n(e){let{game:t}=e;if(t.status!=="running")return d;if(!t.waiting_on.length)return Lt(e,o("Scoring…"));let s=t.waiting_on.length===1&&t.waiting_on[0]===t.you?o("A bot is playing your turn"):o("Waiting for {names}",{names:jt(t,t.waiting_on)});return Lt(e,s,fd(e))}function fd({game:e,mySeat:t,isPlaying:n,plannedSteps:{length:s}}){let r=hn(e.seats[e.waiting_on[0]]);return r?o("On vacation until {date}.",{date:V(r)}):t?n?s?$("Your plan has {count} step left.","Your plan has {count} steps left.",s):"":o("You have left this game, and a bot has your seat."):o("You are watching.")}var xe=(e,t,n,s="primary")=>lt(t,b(t,()=>e.sendTurn(n),{kind:s,disabled:e.isBusy||!n.length})),kt=(e,t,n,s)=>lt(t,b(l`<span>${t}</span>`,n,{kind:"quiet tool",icon:e,...s})),Jr=e=>X.gamesAwaitingMe().filter(({id:t})=>t!==e.id);function so({game:e,guidance:t}){let[n]=Jr(e);return!n||t!==null?d:l`<a class="button primary push" href="/games/${n.id}">
    ${o("Next game")} ${E("arrow-right")}
  </a>`}var vn=[{seconds:L,name:o("days"),counted:e=>$("{count} day","{count} days",e)},{seconds:dt,name:o("hours"),counted:e=>$("{count} hour","{count} hours",e)},{seconds:bt,name:o("minutes"),counted:e=>$("{count} minute","{count} minutes",e)},{seconds:1,name:o("seconds"),counted:e=>$("{count} second","{count} seconds",e)}],_c=e=>vn.find(t=>e%t.seconds===0)??vn[3];function Zr(e,t,n){let s=vn.find(r=>r.seconds<=Math.min(t,e||t))??vn[3];return s.counted(n(100*e/s.seconds)/100)}var xc=o("Fill this in."),gd={bot_account:o("That account is a program, and this ladder's settings keep programs out."),control_character:o("This holds a hidden character. Type it afresh instead of pasting it."),guest_account:o("That player is a guest, and must sign up first."),guest_name:o("Names that begin like a guest's are kept for guests. Choose another."),house_bot:o("That is a house bot, which takes no invitations."),member_busy:o("That member has as many games running as anyone can."),member_paused:o("That member is paused."),missing:xc,mixed_directions:o("Begin a right-to-left word with a letter, and keep it to one direction."),named_twice:o("That player already has a seat in this game."),no_such_account:o("Nobody has that username. Check its spelling."),no_such_member:o("No member of this ladder has that username."),not_a_name:o("Use letters or digits. Spaces and . _ - ' may go with them."),not_a_number:o("Enter a number."),not_a_url:o("Enter a whole address, such as https://example.org/hook."),not_an_email:o("Enter an email address, such as ada@example.org."),not_public:o("That address is on a private network. Use a public one, or ask the host."),not_whole:o("Enter a whole number."),only_bots:o("At least one of the players must be a person."),password_needed:o("Your password is needed. Load the page again to enter it."),takes_no_invitations:o("That player does not take invitations from you."),username_taken:o("That name is taken, or looks too like one that is. Choose another."),wrong_password:o("That is not your password.")},yd=0;function Tc(e){let n=[...e.querySelectorAll("input")].map(s=>[s.name,wd(s)]);return Object.fromEntries(n.filter(([,s])=>s))}function wd(e){let{validity:t,type:n,value:s,dataset:r}=e;if(t.badInput&&n==="number")return{code:"not_a_number"};let a=e.closest("fieldset[data-required]");if(a&&!a.querySelector(":checked"))return{code:"wrong_length",minimum:1};if(t.valueMissing)return{code:"missing"};if(t.tooShort)return{code:"wrong_length",minimum:e.minLength};if(t.typeMismatch)return{code:n==="url"?"not_a_url":"not_an_email"};if(n!=="number"||!s)return null;let[i,c]=[r.least??e.min,r.most??e.max].map(u=>u?Number(u):null),m=Number(s)*(Ac(e)??1);return m<(i??-1/0)||m>(c??1/0)?{code:"out_of_range",minimum:i,maximum:c}:t.stepMismatch?{code:"not_whole"}:null}function Ac(e){let t=e?.closest(".duration")?.querySelector("select");return t?Number(t.value):null}function $d({code:e,minimum:t,maximum:n},s){return e==="out_of_range"?vd(t,n,Ac(s)):e==="wrong_length"?bd(t??0,n,s):e==="wrong_table_size"?$("This map seats at most {count} player.","This map seats at most {count} players.",n??0):gd[e]??o("This cannot be accepted. Check it, or load the page again.")}function vd(e,t,n){let s=n?Zr(e??0,n,Math.ceil):e??0,r=n?Zr(t??0,n,Math.floor):t??0;return t==null?o("Enter at least {least}.",{least:s}):e==null?o("Enter at most {most}.",{most:r}):o("Enter from {least} to {most}.",{least:s,most:r})}function bd(e,t,n){if(n?.type==="checkbox")return o("Tick at least one.");let s=n?.type==="password"?n.value:n?.value.trim()??"";return t&&s&&[...s].length>=e?$("Use at most {count} character.","Use at most {count} characters.",t):e>1?$("Use at least {count} character.","Use at least {count} characters.",e):xc}function ss(e,t,n=""){e.querySelectorAll("[aria-invalid]").forEach(zr);let[s,r]=[document.createElement("span"),n?[n]:[]];s.className="unseen";for(let[i,c]of Object.entries(t)){let m=e.querySelector(`[name="${CSS.escape(i)}"]`),u=$d(c,m),p=m&&Sc(m);if(!m||!p){r.push(u);continue}let h=p.querySelector("legend, .label")?.textContent??"";s.append(o("{label}: {why}",{label:h,why:u})," "),kd(m,p,u)}let a=e.querySelector(".problem");a.replaceChildren(...r.length?[r.join(" ")]:[]),s.hasChildNodes()&&a.append(s),a.classList.toggle("unseen",!r.length),e.querySelector("[aria-invalid]")?.focus()}function kd(e,t,n){let s=t.querySelector(".fault");s.id||=`fault-${++yd}`,s.textContent=n,e.setAttribute("aria-invalid","true"),e.setAttribute("aria-describedby",s.id),e.closest("details")?.setAttribute("open","")}function zr(e){let t=Sc(e);t?.querySelector(".fault")?.replaceChildren();for(let n of t?.querySelectorAll("[aria-invalid]")??[])n.removeAttribute("aria-invalid"),n.removeAttribute("aria-describedby")}var Sc=e=>e.closest(".field");var Oc=8,Xr=class{constructor(t){this.data=new FormData(t);let n=s=>JSON.stringify([...s]);this.clear=()=>{n(new FormData(t))===n(this.data)&&t.reset()}}exact=t=>String(this.data.get(t)??"");text=t=>this.exact(t).trim();number=t=>Number(this.text(t));seconds=t=>this.text(t)?Math.round(this.number(t)*this.number(`${t}:unit`)):null;isOn=t=>this.data.has(t);all=t=>this.data.getAll(t).map(String)};function D(e,t,n,s={}){let{kind:r="",button:a="primary",beside:i,isCheckedByServer:c}=s;function m(p){p.preventDefault();let h=p.currentTarget,f=c?{}:Tc(h);ss(h,f),!Object.keys(f).length&&Dr(p,()=>n(new Xr(h)),w=>_d(h,w))}return l`
    <form class="form ${r}" novalidate @submit=${m} @input=${({target:p})=>zr(p)}>
      ${e}
      <p class="problem" role="alert"></p>
      <div class="actions"><button class="button ${a}">${t}</button>${i}</div>
    </form>
  `}function _d(e,{code:t,faults:n,message:s}){if(!e.isConnected)return U(s);if(t==="username_taken")return ss(e,{username:{code:t}});ss(e,n,Object.keys(n).length?"":s)}var Qr=e=>l`<small class="fault"></small>${e?l`<small>${e}</small>`:d}`,ta=(e,t,n)=>l`
  <div class="field">
    <label><span class="label">${e}</span>${t}</label>
    ${Qr(n)}
  </div>
`;function Z(e,t,n={}){let s=l`<input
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
  />`;return ta(e,s,n.hint)}function bn(e,t,{value:n,units:s,min:r,max:a,hint:i,optional:c}){let m=n?_c(n).seconds:s[0],u=vn.filter(({seconds:h})=>h===m||s.includes(h)),p=l`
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
      ${u.map(({seconds:h,name:f})=>Ic(h,f,h===m))}
    </select>
  `;return l`<div class="field duration">${lt(n,p)}${Qr(i)}</div>`}var Ec=(e,t,n)=>ta(e,l`<textarea name=${t} rows="3" .defaultValue=${n} .value=${n}></textarea>`);function yt(e,t,n,{value:s,hint:r,onChange:a}={}){let c=l`<select name=${t} @change=${({target:m})=>a?.(m.value)}>
    ${n.map(([m,u])=>Ic(m,u,m===s))}
  </select>`;return ta(e,c,r)}var Ic=(e,t,n)=>l`<option value=${e} .selected=${n}>${t}</option>`,pt=(e,t,{on:n=!1,value:s="on",hint:r}={})=>l`
  <label class="tick">
    <input type="checkbox" name=${t} value=${s} ?checked=${n} .checked=${n} />
    <span><span class="label">${e}</span>${r?l`<small>${r}</small>`:d}</span>
  </label>
`,Mc=(e,t)=>l`
  <fieldset class="field" data-required>
    <legend>${e}</legend>
    ${t}${Qr()}
  </fieldset>
`,Te=(e,t=o("Password"),n="password")=>Z(t,n,{type:"password",autocomplete:`${e}-password`,...e==="new"&&{minLength:Oc,hint:$("At least {count} character.","At least {count} characters.",Oc)}});function kn(e,t){let n=({target:r})=>r.select(),s=async()=>{try{await navigator.clipboard.writeText(t),U(o("Copied."))}catch{U(o("This browser does not allow copying here. Select the text, and copy it yourself."))}};return l`
    <div class="copyable">
      <input readonly aria-label=${e} .value=${t} @focus=${n} />
      ${b(o("Copy"),s,{icon:"copy"})}
    </div>
  `}async function _n(e,t){let n=document.createElement("a");n.href=URL.createObjectURL(await(await e).blob()),n.download=t,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}Ft(()=>document.querySelectorAll("dialog").forEach(e=>e.close()));function W({title:e,text:t,yes:n,fields:s,kind:r="danger"},a){let i=Nc(e,c=>{let m=async p=>{await a(p),c()},u={button:r,beside:b(o("Go back"),c)};return D([l`<p>${t}</p>`,s],n,m,u)});s||[...i.querySelectorAll("button")].at(-1)?.focus()}var rs=(e,t)=>Nc(e,n=>l`
      <p>${o("Copy it now. It is not shown again.")}</p>
      ${kn(e,t)}
      <div class="actions">${b(o("Done"),n,{kind:"primary"})}</div>
    `);function Nc(e,t){let n=document.body.appendChild(document.createElement("dialog")),s=()=>n.close();return n.setAttribute("aria-label",e),n.addEventListener("close",()=>{$e(s),n.remove(),document.activeElement===document.body&&dr()}),Re(l`<div class="stack">
      <h2>${e}</h2>
      ${t(s)}
    </div>`,n),n.showModal(),Ge(s),n}var xn=async(e,t)=>e.accept(await t),Pc=e=>e.isPlaying?[Td(e),xd(e)]:d,as=(e,t,n)=>l`
  <section class="note compact" aria-label=${e}>
    <span role="status">${t}</span>${n}
  </section>
`,Fe=(e,t,n)=>b(t,n,{kind:"small",disabled:e.isBusy});function xd(e){let{game:t,where:n}=e;if(!t.take_back)return d;let{seat:s,agreed:r}=t.take_back,a=()=>xn(e,g("DELETE /v1/games/{game_id}/take-back",n)),i={only_to_agree:!0,version:t.version},c=()=>xn(e,g("POST /v1/games/{game_id}/take-back",n,i)),m=K(t,s);return s===t.you?as(o("Take-back"),o("You have asked to take your turn back."),Fe(e,o("Withdraw"),a)):r.includes(t.you??-1)?as(o("Take-back"),o("You have agreed that {name} may take a turn back.",{name:m}),Fe(e,o("Decline"),a)):as(o("Take-back"),o("{name} asks to take a turn back.",{name:m}),[Fe(e,o("Agree"),c),Fe(e,o("Decline"),a)])}function Ae(e){let{game:t,where:n}=e;if(!t.can_take_back||t.take_back)return d;let s=()=>xn(e,g("POST /v1/games/{game_id}/take-back",n,{version:t.version}));return kt("rotate-ccw",o("Take back"),s,{disabled:e.isBusy})}function Td(e){let{game:t,where:n}=e,s=t.seats.flatMap(i=>i.wants_to_cancel?i.seat:[]);if(!s.length)return d;let r=()=>xn(e,g("DELETE /v1/games/{game_id}/cancel",n)),a=()=>xn(e,g("POST /v1/games/{game_id}/cancel/decline",n));return as(o("Offer to cancel"),o("{names} offered to cancel this game.",{names:jt(t,s)}),e.mySeat?.wants_to_cancel?Fe(e,o("Withdraw"),r):[Fe(e,o("Agree"),()=>Rc(e,!0)),Fe(e,o("Decline"),a)])}function Cc(e,t){let{ladder_id:n,seats:s}=e.game;return n&&s.some(({bot_level:a,status:i})=>a&&i==="playing")||s.some(a=>a.wants_to_cancel)?d:b(o("Offer to cancel"),()=>Rc(e,!1,t))}function Rc(e,t,n=()=>{}){let s=e.game.ladder_id?o("Once every player agrees, the game ends with no result. Whoever has left still takes a loss."):o("Once every player agrees, the game ends with no result. Bots agree at once.");W({title:o("Cancel this game?"),text:s,yes:o("Cancel the game")},async()=>{await xn(e,g("POST /v1/games/{game_id}/cancel",e.where,{only_to_agree:t})),n()})}var Tn=class{constructor(t,n){this.shown=t,this.dealNow=n,t.signal.addEventListener("abort",()=>$e(this.#o)),this.isOpen&&Ge(this.#o)}get isOpen(){return!!this.#t?.isOpen}get steps(){return this.#t?.isOpen?this.#t.steps:this.shown.plannedSteps}set steps(t){this.shown.drafts.set("plan",{deal:this.dealNow(),steps:t,isOpen:!0})}button(){let{plan:t,isPlaying:n,guidance:s}=this.shown;if(!n||s!==null||this.dealNow()===null)return d;let r=this.#t?o("Resume plan"):t.status==="active"?o("Change plan"):o("Plan");return kt("route",r,this.#e)}controls(t,n,s,r=!0){let a=!s.length&&this.shown.plan.status!=="none",i=async()=>{await this.shown.setPlan(s),this.#s()};return[Lt(this.shown,t,n),[kt("arrow-left",o("Back"),this.#o),kt("undo-2",o("Undo"),()=>this.steps=s.slice(0,-1),{disabled:!s.length,repeats:!0}),kt("x",o("Discard"),this.#s),b(a?o("Delete plan"):o("Save plan"),i,{kind:"primary push",disabled:!r||!s.length&&!a})]]}stoppedNote(t){let{plan:n,isMyTurn:s}=this.shown;if(n.status!=="stopped"||n.rule==="round_over"||!s||this.isOpen)return d;let r=n.steps[n.index??-1],a=r&&t(r,n.rule??"")||gr(n);return l`<div class="note compact">
      <span>${o("Your plan has stopped. {why}",{why:a})}</span>
      ${b(o("Mend it"),this.#e,{kind:"small"})}
      ${b(o("Drop it"),()=>this.shown.setPlan([]),{kind:"small"})}
    </div>`}get#t(){let t=this.shown.drafts.get("plan");return this.shown.isPlaying&&t&&t.deal===this.dealNow()?t:void 0}#e=()=>{this.steps=this.#t?.steps??this.#n,Ge(this.#o)};get#n(){let{steps:t,rule:n}=this.shown.plan;return n==="round_over"?[]:t}#o=()=>{let t=this.#t,n=t&&JSON.stringify(t.steps)!==JSON.stringify(this.#n);this.#r(n?{...t,isOpen:!1}:void 0)};#s=()=>this.#r(void 0);#r(t){this.shown.drafts.set("plan",t),this.shown.settle(),$e(this.#o),A()}};var Ad=3,Sd={west:$t("west, in one letter","W"),east:$t("east, in one letter","E")};function Lc(e,t){let n=Math.max(1,Q(e.from,e.to)/e.length-Ad);return Array.from({length:e.length},(s,r)=>{let a=O(e,(r+.5)/e.length);return S`<g transform="translate(${tt(a)})">${t(n,Ht(e.from,e.to))}</g>`})}var qe=(e,t)=>S`<path class=${e} d=${t.map(({course:n})=>Sr(n)).join("")} />`;function Bc(e,t,n){let s=n?me+1:me-4;return S`<g class="route hue-${t} ${n?"wanted":""}">${Lc(e,(a,i)=>S`
    <rect transform="rotate(${i})" rx="3" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <path d=${Xo[t]??""} transform="scale(${s/14})" />
  `)}</g>`}function Dc(e,t,n){let s=n?me+3:me-1,r=(a,i)=>S`
    <rect transform="rotate(${i})" rx="7" x=${-a/2} y=${-s/2} width=${a} height=${s} />
    <text>${_e(t)}</text>
  `;return S`<g class="trains seat-${t} ${n?"mine":""}">${qe("line",[e])}${Lc(e,r)}</g>`}var Yc=({at:e,coast:t},{isWanted:n,numbers:s,showsCoast:r})=>S`
  <g class="station ${n?"wanted":""} ${r&&t?"coast":""}" transform="translate(${tt(e)})">
    <g>
      <circle r=${n?wn+4:wn-(r&&t?0:3)} />
      <text class=${s.length>1?"crowded":""}>${s||(r&&t?Sd[t]:"")}</text>
    </g>
  </g>
`;function Hc(e,t){let n=t,s=e.flatMap(({between:a,course:i})=>{let c=a[0]===n;return n=a[c?1:0],c?i:i.toReversed()}),r=Sr(s);return S`<g class="triumph"><path d=${r} pathLength="1" /><path d=${r} pathLength="1" /></g>`}function jc(e,t){let n=Wc(e,t);return s=>n.get(s)?.cost??1/0}function is(e,t,n){let s=Wc(t,n);if(!s.has(e))return null;let r=[];for(let a=s.get(e);a?.step;a=s.get(a.from))r.push(a.step);return r}function Wc(e,t){let n=new Map,s=[[{place:e,from:e}]];for(let[r,a=[]]of s.entries())for(let{place:i,from:c,step:m}of a)if(!n.has(i)){n.set(i,{cost:r,from:c,step:m});for(let u of t(i)){let p=u.between[u.between[0]===i?1:0];(s[r+u.cost]??=[]).push({place:p,from:i,step:u})}}return n}var Ve=(e,t)=>e.legal_actions.filter(n=>n.type==="claim_route").filter(({route:n})=>t?.includes(n)??!0).sort((n,s)=>(n.cards.locomotive??0)-(s.cards.locomotive??0)),Bt=({claims:e},t)=>e.find(({route:n})=>n===t)?.seat,ro=(e,t,{id:n,twin:s,length:r})=>Bt(e,n)===void 0&&Bt(e,s)!==(t??-1)&&r<=(e.trains_left[t??-1]??1/0);function ea({locomotive:e=0,...t},n){return e+(n==="grey"?Math.max(0,...Object.values(t)):t[n]??0)}function An(e,t,n){let[s,{you:r}]=[Bt(t,n.id),e];if(s===r)return o("It is yours.");if(s!==void 0)return o("Claimed by {name}.",{name:K(e,s)});if(Bt(t,n.twin)===r)return o("You have the route beside it, and may not have both.");if(r!==null&&!ro(t,r,n))return $("You have only {count} train left.","You have only {count} trains left.",t.trains_left[r]);let a=Rt(e,n),i=Wt({[a]:n.length});if(Ve(e,[n.id]).length)return o("It takes {cards}. You can claim it.",{cards:i});let c=n.length-ea(t.my_hand,a);return r!==null&&c>0?$("It takes {cards}. You need {count} more.","It takes {cards}. You need {count} more.",c,{cards:i}):o("It takes {cards}.",{cards:i})}var Ke="coast to coast",Ed=20,na=({options:e})=>e.title==="first-journey"&&e.coast_to_coast!=="off";function Gc(e,{coast_bonus:t},n){let s=e.options.title==="first-journey"&&e.options.coast_to_coast==="first";return n!==null&&na(e)&&!(s?t.includes(!0):t[n])}function Sn(e,t,n,{seat:s,hand:r},a){let i=({id:u})=>Bt(n,u)===s,c=e.tracks.flatMap(u=>{let{between:p,length:h}=u;if(i(u))return{between:p,cost:0,track:u};let f=Math.max(0,h-ea(r,Rt(t,u)));return ro(n,s,u)?{between:p,cost:Ed*h+2*f+1,track:u}:[]}),m=e.cities.flatMap(({id:u,coast:p})=>p?{between:[u,` ${p}`],cost:0}:[]);return a.map(u=>{let p=u===Ke,h=p?[...c,...m]:c,[f,w]=p?[" west"," east"]:e.ticketById[u].between,y=is(f,w,I=>h.filter(({between:Y})=>Y.includes(I))),v=(y??[]).flatMap(I=>I.track??[]),_=v.filter(I=>!i(I)),T=_.reduce((I,{length:Y})=>I+Y,0),P=p?[y?.at(0),y?.at(-1)].flatMap(I=>I?.between[0]??[]):[f,w];return{id:u,name:p?o("Coast to coast"):e.ticketName(u),ends:P.map(I=>e.cityById[I]),way:v,needed:_,trains:y&&T<=n.trains_left[s??0]?T:1/0}})}var cs=e=>e.toSorted((t,n)=>t.trains-n.trains||0);var oa={mine:2600,coast:3800,theirs:1800},Id=14,ls=class{#t=[];#e=0;constructor(t,n){this.shown=t,this.map=n,this.#e=t.game.last_event_seq}get#n(){let{events:t,game:n}=this.shown;for(let i of t.filter(({seq:c})=>c>this.#e&&c<=n.last_event_seq))this.#e=i.seq,i.type==="ticket_completed"?this.#o(i.seat,i.data.ticket):i.type==="coast_bonus_earned"&&this.#o(i.seat,Ke);let[s]=this.#t;if(!s)return;let r=n.state,[a]=Sn(Gt(this.map),n,r,{seat:s.seat,hand:{}},[s.id]);return{key:s,goal:a,isMine:s.seat===n.you,name:K(n,s.seat)}}line(){let t=this.#n;return t?.goal.way.length?lt(t.key,Hc(t.goal.way,t.goal.ends[0].id)):d}view(){let t=this.#n;return l`<div class="celebration" role="status">
      ${t?lt(t.key,Md(t)):d}
    </div>`}#o(t,n){t!==null&&this.#t.push({seat:t,id:n})===1&&this.#s()}#s(){let[{seat:t,id:n}]=this.#t,s=n===Ke?oa.coast:oa.mine;setTimeout(()=>{this.#t.shift(),this.#t.length&&this.#s(),A()},t===this.shown.game.you?s:oa.theirs)}};function Md({goal:e,isMine:t,name:n}){let s=e.id===Ke,[r,a]=e.ends.map(m=>m.name),i=s?o("Coast to coast!"):o("Ticket complete!"),c=s?o("{name} joined the coasts",{name:n}):o("{name} completed a ticket",{name:n});return l`
    <div class="party ${t?"mine":""} ${s?"coast":""}">
      ${Array.from({length:t?Id:0},()=>l`<i></i>`)}
      <p>
        ${E(s?"flag":"ticket")}<strong>${t?i:c}</strong>
        <span>${o("{one} – {other}",{one:r,other:a})}</span>
      </p>
    </div>
  `}var Nd=400;function ao(e,t){if(!e.game.allows_hints)return d;let n=()=>JSON.stringify([e.staged,e.drafts.get("plan")]),s=async()=>{let r=n();e.hintAwaitedAt=e.game.version;let a=await Pd(e).finally(()=>e.hintAwaitedAt=null);if(a.version!==e.game.version||e.isSending)return;if(!a.actions)throw new R({status:500,detail:o("The coach is stuck. Ask again.")});if(n()!==r)return U(o("Your hint is ready. Tap Hint when you want it."));let i=a.win_chance;t(a.actions,i===null?"":o("Your chance to win: {chance}.",{chance:Jo(i)})),e.settle()};return kt("lightbulb",o("Hint"),s)}async function Pd(e){let t=await g("POST /v1/games/{game_id}/hints",e.where);for(;t.status==="pending"&&t.version===e.game.version;){await ut(Nd),e.signal.throwIfAborted();let n={...e.where,hint_id:t.id};t=await g("GET /v1/games/{game_id}/hints/{hint_id}",n)}return t}var Cd={title:o("Swap your tickets?"),text:o("All your open tickets go under the deck, and you get two new ones. That is your turn."),yes:o("Swap")};function Uc(e,t,n,s){let r=m=>e.game.legal_actions.filter(u=>u.type===m),a=(m,u,p="")=>r(m).length?xe(e,u,r(m),`wraps ${p}`):d,i=()=>W(Cd,()=>e.sendTurn(r("swap_tickets"))),c=n?o("You can claim {route}. Tap it.",{route:n.name}):Ve(e.game).length?o("Draw cards for the gold way, or tap any route."):o("You cannot afford a route yet.");return[Lt(e,o("Your turn"),t.staged.remark||c),l`
      ${ao(e,t.followHint)} ${s} ${Ae(e)}
      <span class="actions push">
        ${a("draw_tickets",o("Draw tickets"))}
        ${r("swap_tickets").length?b(o("Swap tickets"),i,{kind:"wraps",disabled:e.isBusy}):d}
        ${a("draw_cards",o("Draw cards"),n?"":"primary")}
        ${a("pass",o("Pass"),"primary")}
      </span>
    `]}function Fc(e,t,n){let{game:s}=e,{claim:r,ways:a}=t,i=An(s,s.state,n),c=r&&a.length>1?$("Choose {count} way to pay.","Choose one of {count} ways to pay.",a.length):!r&&a.length?`${i} ${o("You can pay for the route beside it.")}`:i;return[Lt(e,n.name,t.staged.remark||c),[kt("arrow-left",o("Back"),()=>t.pickRoute(null)),a.length?xe(e,o("Claim"),r?[r]:[],"primary push"):d]]}function qc(e,t){let{ways:n,claim:s,layout:r,track:a}=t,i=n.some(({route:m})=>m!==a?.id),c=n.map(m=>{let u=r.trackById[m.route],p=Rt(e,u),h=l`<span>${qr(m.cards)}</span
      >${i?ns(p,u.length):d}`;return b(h,()=>t.pickWay(m),{kind:"payment",label:o("Pay {cards} for the {route}",{cards:Wt(m.cards),route:Qo[p]}),pressed:m===s})});return l`<div class="payments" role="group" aria-label=${o("Ways to pay")}>${c}</div>`}function Vc(e,t){let{kept:n,staged:s}=t,r=$("Keep {count} ticket","Keep {count} tickets",n.length);return[Lt(e,o("Keep at least one ticket"),s.remark||o("One that you never complete costs nothing.")),[ao(e,t.followHint),xe(e,r,n.length?[{type:"keep_tickets",tickets:n}]:[],"primary push")]]}var Kc=(e,t)=>t.flatMap(n=>Rd(Gt(e),n)??[]);function Rd({trackById:e,ticketName:t},n){switch(n.type){case"cards_drawn":return n.data.cards?o("drew {cards}",{cards:Wt(ts(n.data.cards))}):$("drew {count} card","drew {count} cards",n.data.count);case"route_claimed":return o("claimed {route}",{route:e[n.data.route].name});case"tickets_offered":return $("drew {count} ticket","drew {count} tickets",n.data.count);case"tickets_kept":return $("kept {count} ticket","kept {count} tickets",n.data.count);case"tickets_swapped":return o("swapped tickets");case"ticket_completed":return o("completed the ticket {ticket}",{ticket:t(n.data.ticket)});case"ticket_replaced":return n.data.ticket&&o("got the ticket {ticket}",{ticket:t(n.data.ticket)});case"coast_bonus_earned":return o("joined the two coasts");case"passed":return o("passed");default:return}}var Jc=(e,{type:t})=>t==="deck_refilled"?o("The discards were shuffled into a new deck."):void 0;function ms(e,[t]){let{trackById:n,ticketName:s}=Gt(e);switch(t.type){case"claim_route":return o("claiming {route} with {cards}",{route:n[t.route].name,cards:Wt(t.cards)});case"keep_tickets":return o("keeping {tickets}",{tickets:ot(t.tickets.map(s))});case"draw_cards":return o("drawing cards");case"draw_tickets":return o("drawing tickets");case"swap_tickets":return o("swapping tickets");default:return o("passing")}}var us=class{constructor(t,n){this.shown=t,this.layout=n,this.staged=t.staged??{},this.offered=t.game.state.my_offered_tickets}get track(){return this.layout.trackById[this.staged.route??""]}get ways(){let{track:t,shown:n}=this;return t?[t.id,t.twin].flatMap(s=>Ve(n.game,[s])):[]}get claim(){let t=this.ways.filter(({route:n})=>n===this.staged.route);return t.find(({cards:n})=>Wt(n)===this.staged.cards)??t.at(0)}get kept(){return this.offered.filter((t,n)=>this.isKept(n))}isKept=t=>!this.staged.dropped?.includes(t);pickRoute(t){this.shown.staged=t&&t!==this.staged.route?{route:t}:void 0}pickWay({route:t,cards:n},s){this.shown.staged={route:t,cards:Wt(n),remark:s}}toggleTicket(t){let n=this.offered.flatMap((s,r)=>this.isKept(r)===(r===t)?r:[]);this.shown.staged={dropped:n}}followHint=([t],n)=>{let s=`${o("The coach suggests {move}.",{move:ms(this.layout.map,[t])})} ${n}`;if(t.type==="claim_route")this.pickWay(t,s),se(this.layout.trackById[t.route].course);else{let r=t.type==="keep_tickets"?t.tickets:[],a=this.offered.flatMap((i,c)=>r.includes(i)?[]:c);this.shown.staged={dropped:a,remark:s}}}};var ds=class{constructor(t,n){this.planning=t,this.layout=n,this.game=t.shown.game,this.state=this.game.state;let s=t.steps.flatMap(a=>a.type==="claim_route"?n.trackById[a.route]:[]),{you:r}=this.game;this.tracks=s.filter(({id:a,twin:i})=>Bt(this.state,a)===void 0&&Bt(this.state,i)!==r)}toggle(t){let{tracks:n,game:s,state:r}=this;if(n.includes(t))return this.#e(n.filter(i=>i!==t));if(!ro(r,s.you,t))return An(s,r,t);let a=n.findIndex(({id:i})=>i===t.twin);return this.#e(a<0?[...n,t]:n.with(a,t))}add(t){let n=({id:s})=>!this.tracks.some(r=>[r.id,r.twin].includes(s));this.#e([...this.tracks,...t.filter(n)])}controls(t){let{tracks:n}=this,s=$("Your plan: {count} route","Your plan: {count} routes",n.length),r=this.#t()??(t||o("Tap routes or a ticket. Cards are drawn for you until each is claimed."));return this.planning.controls(s,r,Zc(n),!this.#t())}whyStopped=(t,n)=>{if(t.type!=="claim_route")return;let{name:s,id:r}=this.layout.trackById[t.route],a=Bt(this.state,r);return n==="route_taken"&&a!==void 0?o("{name} took {route}.",{name:K(this.game,a),route:s}):n==="owns_twin"?o("You already have the other half of {route}.",{route:s}):n==="not_enough_trains"?o("You have too few trains for {route}.",{route:s}):void 0};#t(){let t=this.state.trains_left[this.game.you??0],n=this.tracks.findIndex(({length:s})=>(t-=s)<0);if(!(n<0))return o("Your trains run out at step {step}, {route}.",{step:n+1,route:this.tracks[n].name})}#e(t){return this.planning.steps=Zc(t),""}},Zc=e=>e.map(({id:t})=>({type:"claim_route",route:t}));var sa=2;function ps(e,t,n={}){let{game:s,state:r,news:a,verdict:i}=t,c=Gt(e),{goals:m=Ld(c,t),chosen:u=[],planned:p=[]}=n,h=x=>x.map(H=>c.trackById[H]),[f,w]=[i?.played,i?.better].map((x=[])=>h(x.flatMap(H=>H.type==="claim_route"?H.route:[]))),y=i?[]:m.flatMap(x=>x.trains<1/0?x.way:[]),v=new Set([...y,...h([...u,...p]),...f,...w]),_=new Map(a.flatMap(({event:x,delay:H})=>x.type==="route_claimed"?[[x.data.route,H]]:[])),T=c.tracks.filter(({id:x})=>Bt(r,x)===void 0||_.has(x)),P=x=>m.filter(({ends:H})=>H.includes(x)),I=({route:x,seat:H})=>{let[B,N]=[c.trackById[x],_.get(x)],Mt=Dc(B,H,H===(i?.seat??s.you??H));return N===void 0?Mt:cn(N,O(B),[qe("fresh-route",[B]),Mt])},Y=S`
    ${qe("way",y)} ${qe("chosen-route",h([...u,...p]))}
    <g class="wide-marks">${Wo(f,w)}</g>
    ${qe("roadbed",T)} ${qe("roadbed wanted",T.filter(x=>v.has(x)))}
    ${T.map(x=>Bc(x,Rt(s,x),v.has(x)))}
    ${it(r.claims,({route:x})=>x,I)} ${n.over}
    ${c.cities.map(x=>Yc(x,{isWanted:P(x).length>0,numbers:P(x).map(({number:H})=>H).filter(Boolean).join("·"),showsCoast:na(s)}))}
    ${h(p).map((x,H)=>an(O(x),H+1,"step large"))}
  `,M=h(r.claims.map(({route:x})=>x));return{map:e,ground:c.ground,description:o("The board. Routes claimed: {claimed} of {all}.",{claimed:M.length,all:e.routes.length}),drawing:Y,cityRadius:wn,names:[...Go(f,w),...c.cities.map(x=>({at:x.at,text:x.name,wanted:P(x).length>0}))],keepClear:ye([...v],me-4),betterClear:ye([...c.tracks,...M],me-4),targets:[],chapter:`${s.status} ${i?.version}`}}function Ld(e,{game:t,state:n,secrets:s,verdict:r}){let a=s?.title==="first-journey"?s:null,i=r?.seat??t.you,c={seat:i,hand:a?.hands[i??-1]??n.my_hand},m=Sn(e,t,n,c,a?.tickets[i??-1]??n.my_tickets);return cs(m).slice(0,sa).map((u,p)=>({...u,number:String(p+1)}))}function Xc(e,{name:t,number:n,needed:s,trains:r},{isShown:a,isPressed:i,mark:c},m){let u=s.map(w=>ns(Rt(e,w),w.length)),h=r===1/0?o("out of reach"):r?null:o("already joined"),f=l`
    <span class="stub">${c??(n||E("flag"))}</span>
    <span class="journey">${t}</span>
    <span class="needs">${h?l`<small>${h}</small>`:u}</span>
  `;return b(f,m,{kind:`ticket ${a?"shown":""}`,label:h?`${t}, ${h}`:$("{name}, {count} train to go","{name}, {count} trains to go",r,{name:t}),pressed:i})}var hs=(e,t,{completed_tickets:n,coast_bonus:s},r,a)=>l`
  <ul class="plain everyones-tickets" aria-label=${o("Everyone's tickets")}>
    ${t.seats.map(({seat:i})=>{let c=[...n[i].map(e.ticketName),...s[i]?[o("Coast to coast")]:[]],m=r(i).map(e.ticketName);return l`<li>
        ${Et(t,i)} ${a?.(i)}
        <span class="stubs">
          ${c.map(u=>zc("done","check",o("completed"),u))}
          ${m.map(u=>zc("","ticket",o("not completed"),u))}
          ${c.length+m.length?d:l`<small>${o("No tickets")}</small>`}
        </span>
      </li>`})}
  </ul>
`,zc=(e,t,n,s)=>l`<span class=${e}
    ><span role="img" aria-label=${n}>${E(t)}</span>${s}</span
  >`;var fs=class{#t=null;#e="";constructor(t,n){this.shown=t,this.map=n,this.planning=new Tn(t,()=>1),this.celebration=new ls(t,n)}scene(t){let{shown:n,planning:s}=this,{game:r}=n,{state:a,layout:i,picks:c,plan:m,drawn:u,suggested:p}=this.#n,h=m.tracks.map(({id:T})=>T),f=c.track&&!s.isOpen?[c.track.id]:[],w={goals:u,chosen:f,planned:h,over:this.celebration.line()},y=ps(this.map,{game:r,state:a,news:t},w);if(r.status!=="running"||c.offered.length)return y;let v=i.tracks.map(T=>({...T,label:`${T.name}, ${Qo[Rt(r,T)]}. ${An(r,a,T)}`,chosen:(s.isOpen?h:f).includes(T.id)}));return{...y,targets:v,choose:T=>{s.isOpen?this.#e=T?m.toggle(i.trackById[T]):"":n.isSending||c.pickRoute(T)},beacon:p&&!c.track?O(p):void 0}}dock(){let{shown:t,planning:n}=this,{game:s}=t,r=this.#n,{state:a,layout:i,picks:c,plan:m}=r;if(s.status!=="running"){let{secrets:f}=t;return hs(i,s,a,w=>f?.title==="first-journey"?f.tickets[w]:[])}let[u,p]=this.#s(r),h=c.ways.length>0&&!n.isOpen;return l`
      ${n.stoppedNote(m.whyStopped)} ${u}
      ${t.mySeat?[h?qc(s,c):this.#r(r),es(a.my_hand,this.#o)]:d}
      <div class="actions">${p}</div>
    `}overlay=()=>this.celebration.view();get#n(){let{game:t,isMyTurn:n,guidance:s}=this.shown,[r,a]=[t.state,Gt(this.map)],i=new us(this.shown,a),c=T=>Sn(a,t,r,{seat:t.you,hand:r.my_hand},T),m=i.offered.length?c(i.offered):cs(c(r.my_tickets)),u=c(Gc(t,r,t.you)&&!i.offered.length?[Ke]:[]),p=[...m.map((T,P)=>({...T,number:String(P+1)})),...u.map(T=>({...T,number:""}))],h=p.filter(({id:T})=>T===this.#t),f=i.offered.length?p.filter((T,P)=>i.isKept(P)):p.slice(0,sa),w=t.status!=="running"?[]:h.length&&!i.offered.length?h:f,y=w.flatMap(T=>T.trains<1/0?T.needed:[]),_=n&&s===null&&!this.planning.isOpen?y.find(({id:T})=>Ve(t,[T]).length):void 0;return{state:r,layout:a,picks:i,plan:new ds(this.planning,a),goals:p,drawn:w,suggested:_}}get#o(){let{events:t,game:n}=this.shown,s=t.findLast(({type:r,seat:a,seq:i})=>a===n.you&&i<=n.last_event_seq&&["cards_drawn","route_claimed"].includes(r));return ts(s?.type==="cards_drawn"?s.data.cards??[]:[])}#s({picks:t,plan:n,suggested:s}){let{shown:r,planning:a}=this;return a.isOpen?n.controls(this.#e):r.isMyTurn&&t.offered.length?Vc(r,t):t.track?Fc(r,t,t.track):r.isMyTurn?Uc(r,t,s,a.button()):[$n(r),[a.button(),Ae(r),so(r)]]}#r({picks:t,plan:n,goals:s,drawn:r}){let a=t.offered.length>0,i=s.map((c,m)=>{let u=r.includes(c),p=()=>a?t.toggleTicket(m):(this.#t=c.id===this.#t&&!this.planning.isOpen?null:c.id,this.planning.isOpen&&n.add(c.needed),se(c.ends.map(({at:f})=>f))),h=a?{isShown:u,isPressed:u,mark:[c.number,E(u?"check":"x")]}:{isShown:u,isPressed:c.id===this.#t};return Xc(this.shown.game,c,h,p)});return l`<div
      class="tickets"
      role="group"
      aria-label=${a?o("Tickets to keep"):o("Your tickets")}
    >
      ${i}
    </div>`}};var Qc=()=>l`
  <p>
    ${o("Two to four players claim railway routes with coloured cards, to join the cities on their secret tickets. You start with 20 trains, four cards and two tickets.")}
  </p>
  <h2>${o("On your turn, do one thing")}</h2>
  <ul>
    ${ie(o("Draw two cards."),o("You may hold any number."))}
    ${ie(o("Claim a free route."),o("It can be anywhere on the board. Pay one card of its colour for each of its spaces. A grey route takes any colour, but all of one. Of two routes side by side, you may own only one."))}
    ${ie(o("Draw two tickets."),o("Keep one or both. A ticket that you never complete costs nothing."))}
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
`;var Bd=6,el={play:(e,t)=>new fs(e,t),scene:ps,rules:Qc,lesson:kc,deeds:Kc,milestone:Jc,turnInWords:ms,details(e,{game:t,state:n,secrets:s}){let r=s?.title==="first-journey"?s:null,a=i=>r||i===t.you;return hs(Gt(e),t,n,i=>a(i)?r?.tickets[i]??n.my_tickets:[],i=>a(i)?es(r?.hands[i]??n.my_hand):d)},figures({options:e},{scores:t,completed_tickets:n,trains_left:s,card_counts:r},a){let c=e.title==="first-journey"&&e.coast_to_coast==="first"?n[a].length:t[a],m=t[a]-c,[u,p]=[s[a],r[a]];return[ra("ticket",l`<b>${c}</b>/${Bd}${m?`+${m}`:""}`,$("{count} point","{count} points",t[a])),ra("train-front",u,$("{count} train left","{count} trains left",u)),ra("wallet-cards",p,$("{count} card","{count} cards",p))]},resultColumns(e,{scores:t,coast_bonus:n,longest_routes:s}){let r=[{heading:o("Points"),cells:t}];return n.includes(!0)&&r.push({heading:o("Coasts"),cells:n.map(a=>a?o("Yes"):o("No"))}),s&&tl(e)&&r.push({heading:o("Longest route"),cells:s}),r},resultNote(e,{scores:t,golden_ticket:n,longest_routes:s}){return n!==null?o("{name} took the Golden Ticket.",{name:K(e,n)}):!tl(e)||!s?void 0:t.some((a,i)=>t.some((c,m)=>a===c&&s[i]!==s[m]))?o("The longer route broke a tie."):o("The longest route only breaks ties.")}},tl=({options:e})=>e.title==="first-journey"&&e.tie_break!=="none",ra=(e,t,n)=>l`<span role="img" title=${n} aria-label=${n}>${E(e)}${t}</span>`;var Dd={usa:["0,0 1,0 0,1 -1,1 -1,2 -2,2 -2,3 -1,3 -2,4 -3,4 -3,5 -2,5 -1,4 -1,5 -2,6 -3,6 -4,7 -3,7","-4,8 -3,8","-4,9 -3,9","2,0 1,1 2,1 3,1 1,2 2,2 3,2 2,3 3,3","1,4 0,5","0,6 1,5 2,5 1,6 2,6 1,7 0,7","-2,8 -1,8 -2,9 -1,9 -2,10 -1,10","13,3 13,4 12,4 12,5 11,5 11,6 10,6 10,7 9,7 9,8 8,8 8,9 7,9"],europe:["-4,8 -5,9 -4,9 -5,10 -4,10 -3,9","-3,10 -2,10 -2,9 -1,9 -1,8 0,8 0,9 1,8 1,9 2,8","7,6 6,7 7,7 6,8 7,8 6,9 5,9"]};function nl(e){let t=Dd[e.map.key]?.map(m=>m.split(" ")),n=({between:m})=>t?.some(u=>m.every(p=>u.includes(p)))??!0,s=e.edges.filter(({cost:m})=>m>1),[r,a]=[s.filter(n),s.filter(m=>!n(m))],i=Yd(e,a),c=r.map(m=>`M${tt(O(m))}h0`).join("");return{under:S`
      <path class="foothills" d=${c} />
      <path class="river-bank" d=${i} /><path class="river" d=${i} />
    `,over:[a.map(Hd),r.toSorted((m,u)=>O(m).y-O(u).y).map(jd)]}}function Yd(e,t){let n=new Map;for(let r of t){let[a,i]=r.between.map(m=>e.edgesAt[m].flatMap(({between:u})=>u)),c=a.filter(m=>i.includes(m)&&!r.between.includes(m));for(let m of c){let u=[...r.between,m].sort().join(),p=O({from:O(r),to:e.spots[m]},1/3);n.set(u,{centre:p,fords:[...n.get(u)?.fords??[],O(r)]})}}return[...n.values()].flatMap(({centre:r,fords:[a,...i]})=>(i.length?i:[r]).map(c=>`M${tt(a)}Q${tt(r)} ${tt(c)}`)).join("")}var Hd=e=>S`
  <g class="bridge" transform="translate(${tt(O(e))}) rotate(${Ht(e.from,e.to)})">
    <rect x="-7.5" y="-1.9" width="15" height="3.8" rx="1" />
  </g>
`;function jd(e){let t=O(e),n=.95+.12*Math.sin(Q(t,{x:0,y:0}));return S`<g class="peak" transform="translate(${tt(t)}) scale(${n.toFixed(2)})">
    <path class="lit" d="M-10.5 6L-5.5-2L-4-.5L0-9L10.5 6Z" />
    <path class="shaded" d="M0-9L10.5 6H3L.6 1L2-2.5Z" />
    <path class="snow" d="M0-9L3.4-4.1L1.6-4.6L.2-2.8L-1.2-4.6L-2.4-3.9Z" />
  </g>`}var ol=10,sl=8,rl={blue:"M0-8.5A8.5 8.5 0 1 0 0 8.5A8.5 8.5 0 1 0 0-8.5Z",green:"M0-10L10 7.5H-10Z",orange:"M-7.5-7.5H7.5V7.5H-7.5Z",red:"M0-10.5L10.5 0L0 10.5L-10.5 0Z",yellow:"M0-10L9.5-3L6 8H-6L-9.5-3Z"},aa=e=>Le([e],()=>{let{under:t,over:n}=nl(e);return S`
      ${t} ${ue("plain-lines",e.edges)}
      <path class="points" d=${St(Object.values(e.spots).map(We))} />
      ${n}
    `}),ue=(e,t)=>S`<path class=${e} d=${St(t)} />`;function al(e){let t=(s,r=.25,a=.75)=>({from:O(s,r),to:O(s,a)}),n=e.flatMap(s=>s.cost>1?[t(s,.12,.24),t(s,.76,.88)]:t(s));return ue("openings",n)}var io=(e,t,n="")=>S`
  <g class="rails seat-${e} ${n}">${ue("sleepers",t)}${ue("bed",t)}${ue("shine",t)}</g>
`,il=(e,t,n)=>cn(n,O(t),S`${ue("fresh-rail",[t])}${io(e,[t])}`),ia=e=>an(O(e),e.cost,e.cost>1?"price costly":"price"),ca=({at:e,colour:t},{isWanted:n,isDealt:s,seat:r})=>S`
  <g class="city hue-${t} ${s?"":"left-out"} ${n?"wanted":""}" transform="translate(${tt(e)})">
    ${n?S`<circle class="ring ${r===void 0?"":`seat-${r}`}" r="15.5" />`:null}
    <path d=${rl[t]} />
  </g>
`,gs=(e,t,n="")=>S`
  <g class="marker seat-${t} ${n}" transform="translate(${tt(e)})">
    <circle r="12" /><text>${_e(t)}</text>
  </g>
`,la=e=>l`<svg class="sign hue-${e}" viewBox="-12 -12 24 24" aria-hidden="true">
    <path d=${rl[e]} />
  </svg>`;function ma({lattice:e,state:t,stepsAt:n}){return e.citiesOf(t.my_cities).map(s=>({city:s,costTo:jc(s.point,n)}))}function cl(e){let{lattice:t,network:n,start:s}=e,r=ma(e),a=[...e.openPoints,...e.isPlan&&e.marker?[e.marker]:[]];function i({between:c,cost:m}){let[u,p]=n.has(c[0])?c:c.toReversed(),h=r.filter(({costTo:v})=>s&&v(p)+m<=v(s)),f=t.edgeName([u,p]),w=m>1?o("Costly rail {where}",{where:f}):o("Rail {where}",{where:f}),y=ot(h.map(({city:v})=>v.name));return y?o("{rail}, towards {cities}",{rail:w,cities:y}):w}return[...a.map(c=>({id:c,from:t.spots[c],to:t.spots[c],label:o("Marker at {place}",{place:t.placeName(c)}),chosen:c===e.marker})),...[...e.rails,...e.openEdges].map(c=>({...c,label:i(c),chosen:e.rails.includes(c)}))]}var ll=({colour:e,name:t},n)=>l`<span class="standing">${la(e)}${n}</span
    ><span class="place">${t}</span>`;function ml(e,t){let n=e.isPlan?e.emptied:e,s=ma(n).map(({city:r,costTo:a})=>{let i=n.start===null?null:a(n.start),[c,m]=Gd(r.name,i,e.isPlan&&e.network.has(r.point));return b(ll(r,c),()=>t(r),{kind:`city-card ${i===0?"done":""}`,label:m})});return l`<div class="city-cards" role="group" aria-label=${o("Your cities")}>${s}</div>`}function Gd(e,t,n){return t===0?[E("check"),o("{city}, joined",{city:e})]:n?[[t,E("route")],o("{city}, in your plan",{city:e})]:t===null?[d,e]:[t,$("{city}, {count} away","{city}, {count} away",t,{city:e})]}var ul=(e,t,n)=>l`
  <div class="city-cards">
    ${e.citiesOf(t).map(s=>{let r=n.has(s.point),a=l`<span
        class=${r?"gained":"lost"}
        role="img"
        aria-label=${r?o("joined"):o("not joined")}
        >${E(r?"check":"x")}</span
      >`;return l`<div class="city-card ${r?"done":""}">${ll(s,a)}</div>`})}
  </div>
`,ys=(e,t,n)=>l`
  <ul class="plain">
    ${n.map((s,r)=>s.length?l`<li>
            ${Et(t,r)}
            <span class="city-names">
              ${e.citiesOf(s).map(({colour:a,name:i})=>l`<span>${la(a)}${i}</span> `)}
            </span>
          </li>`:d)}
  </ul>
`;var ws=40,Ud=[o("east"),o("south-east"),o("south"),o("south-west"),o("west"),o("north-west"),o("north"),o("north-east")],dl=(e,t)=>Ud[Math.round(Ht(e,t)/45+8)%8],It=e=>e.toSorted().join("_"),ua=class{constructor(t,n){let s={x:ws,y:ws*n};this.map=t,this.spots=Object.fromEntries(t.points.map(({id:r,x:a,y:i})=>[r,{x:a*s.x,y:i*s.y}])),this.edges=t.edges.map(({between:r,cost:a})=>{let[i,c]=r.map(m=>this.spots[m]);return{id:It(r),between:r,cost:a,from:i,to:c}}),this.cities=t.cities.map(r=>({...r,at:this.spots[r.point]})),this.edgeById=Object.fromEntries(this.edges.map(r=>[r.id,r])),this.cityById=new Map(this.cities.map(r=>[r.id,r])),this.edgesAt=Object.fromEntries(t.points.map(({id:r})=>[r,[]]));for(let r of this.edges)for(let a of r.between)this.edgesAt[a].push(r);this.ground={bounds:ge(Object.values(this.spots),.55*ws),reach:14,leastNameSize:10,unit:s,links:this.edges,fingerScale:1.1}}edge=t=>this.edgeById[It(t)];citiesOf=t=>t.flatMap(n=>this.cityById.get(n)??[]);nearestCity=t=>oe(this.cities,({at:n})=>Q(n,t));placeName(t){let n=this.spots[t],s=this.nearestCity(n);if(s.point===t)return s.name;let[[r,a],[i,c]]=[t,s.point].map(u=>u.split(",").map(Number)),m=Math.max(...[r-i,a-c,r+a-i-c].map(Math.abs));return o("{steps} {way} of {city}",{steps:m,way:dl(s.at,n),city:s.name})}edgeName([t,n]){let[s,r]=[this.spots[t],this.spots[n]],a=dl(s,{x:r.x,y:s.y+(r.y-s.y)*(ws/this.ground.unit.y)});return o("from {place}, going {way}",{place:this.placeName(t),way:a})}},At=os({upright:1.6,wide:1},e=>e.points,(e,t)=>new ua(e,t));function $s({rails:e,completion_rails:t},n){let s=t.filter(r=>r.seat===n);return new Set([...e,...s].map(({edge:r})=>It(r)))}function Je(e,t,n){let s=new Set(n?[n]:[]);for(let r of s)for(let{id:a,between:i}of e.edgesAt[r])if(t.has(a))for(let c of i)s.add(c);return s}var Fd=199,Ut=e=>({marker:e.find(t=>t.type==="place_marker")?.point??null,rails:e.flatMap(t=>t.type==="place_rail"?It(t.edge):[])}),co=class e{rails=[];constructor(t,n,s,{marker:r,rails:a},i){this.lattice=t,this.state=n,this.seat=s,this.isPlan=i;let c=n.markers[s];this.needsMarker=c===null,this.marker=this.needsMarker&&!n.markers.includes(r)?r:null,this.start=c??this.marker,this.track=$s(n,s),this.network=Je(t,this.track,this.start);for(let m of a.map(u=>t.edgeById[u]))this.#t(m)&&(this.rails.push(m),this.track.add(m.id),this.network=Je(t,this.track,this.start))}get isEmpty(){return!this.marker&&!this.rails.length}get spent(){return this.rails.reduce((t,{cost:n})=>t+n,0)}get hasJoinedAll(){return this.lattice.citiesOf(this.state.my_cities).every(({point:n})=>this.network.has(n))}get budget(){return this.rails.length>=Fd?0:this.isPlan?1/0:this.state.phase==="completing"?this.hasJoinedAll?0:1/0:this.state.budget-this.spent}get openPoints(){return!this.needsMarker||this.isPlan&&this.marker?[]:Object.keys(this.lattice.spots).filter(t=>!this.state.markers.includes(t))}get openEdges(){let t=[...this.network].flatMap(n=>this.lattice.edgesAt[n]);return[...new Set(t)].filter(n=>this.#t(n))}get steps(){let t=this.rails.map(({between:n})=>({type:"place_rail",edge:n}));return this.marker?[{type:"place_marker",point:this.marker},...t]:t}toggled(t){let n=this.rails.map(r=>r.id);if(t in this.lattice.spots)return{marker:t===this.marker?null:t,rails:n};let s=n.includes(t);return{marker:this.marker,rails:s?n.filter(r=>r!==t):[...n,t]}}towards(t){if(this.start===null||this.openPoints.length)return this.toggled(t);let n=(is(this.start,t,this.stepsAt)??[]).filter(({cost:a})=>a),s=this.rails.map(({id:a})=>a),{budget:r}=this;for(let{id:a,cost:i}of n)(r-=i)>=0&&s.push(a);return{marker:this.marker,rails:s}}stepsAt=t=>this.lattice.edgesAt[t].map(({id:n,between:s,cost:r})=>({id:n,between:s,cost:this.track.has(n)?0:r}));get emptied(){return new e(this.lattice,this.state,this.seat,Ut([]),this.isPlan)}get undone(){return Ut(this.steps.slice(0,-1))}#t({id:t,between:n,cost:s}){return n.some(a=>this.network.has(a))&&!this.track.has(t)&&s<=this.budget}};var vs=o("That is your turn. Press Send turn."),pl={map:"usa",welcome:o("You have five secret cities, named in gold. Join them all with rails before the bot joins its own five."),steps:[[o("Your railway starts at a marker, which can go anywhere. Tap the blue ring."),o("Good. Now press Place marker.")],[o("Each turn you lay two rails, joined to your railway. Tap the ring, and then the next one."),o("You have reached St. Louis, so it has a tick. Press Send turn.")],[o("A river! A bridge is hard work, so it takes your whole turn. Tap the ring."),vs],[o("The number on each city below says how far away it is. Reach Memphis, and start towards Winston."),o("Your two rails can go in different places. Press Send turn.")],[o("A mountain takes a whole turn too, like a river. Cross it to Winston."),vs],[o("Your last two cities are far to the west. But look: the bot has built that way. Head for its rails."),vs],[o("Rails belong to everyone. Join yours to the bot's."),o("Now you can build from the bot's whole railway too. Press Send turn.")],[o("You can build from any rail that you are joined to. Reach San Francisco, and start towards Helena."),vs],[o("Two more rails, and all five of your cities are joined!"),o("That joins them all. Press Send turn.")]],farewell:o("The bot loses a point for each rail that it still needs, and two over a river or mountain. A real game has more rounds, until someone has no points left. There, tap one of your cities to build towards it."),targetsOf(e){let{marker:t,rails:n}=Ut(e);return t?[t]:n}};function hl(e,t,{remark:n,planButton:s,stage:r}){let a=(p,h)=>{let{marker:f,rails:w}=Ut(p),{spots:y,edgeById:v}=t.lattice;r({marker:f,rails:w},`${qd(p,w.length)} ${h}`),se(f?[y[f]]:w.map(_=>v[_].to))},[i,c]=Kd(t),m=kt("undo-2",o("Undo"),()=>r(t.undone),{disabled:e.isSending}),u=t.state.phase==="completing"?d:[ao(e,a),s,Ae(e)];return[Lt(e,i,n||c),[t.isEmpty?u:m,Vd(e,t)]]}function fl({openPoints:e,budget:t}){return e.length?o("Tap a point that has no marker."):t===1?o("Tap a green line. Only a plain rail still fits this turn."):t?o("Tap a green line. A rail must touch your network."):o("No more rails fit. Tap one to pick it up again.")}function qd(e,t){return e.some(({type:n})=>n==="end_turn")?t?o("The coach would lay only this rail, and press Continue to end the turn."):o("The coach would lay no more, and press Continue to end the turn."):o("The coach would play this.")}function Vd(e,{state:{phase:t},steps:n,budget:s,hasJoinedAll:r}){let a=(i,c,m="primary")=>xe(e,i,c,`${m} push`);return t==="markers"?a(o("Place marker"),n):t==="building"&&s===1&&!r?a(o("Continue"),[...n,{type:"end_turn"}],""):t==="building"||r?a(o("Send turn"),n):a(o("Finish for me"),[...n,{type:"complete_for_me"}],"")}function Kd({state:e,budget:t,spent:n,isEmpty:s,hasJoinedAll:r}){if(e.phase==="markers"){let c=s?o("Tap any point. Your railway starts there."):o("Tap another point to move it.");return[o("Place your marker"),c]}let a=e.phase==="building"?o("Your turn"):n?o("Missing rails: −{spent}",{spent:n}):o("Lay your missing rails");if(r)return[a,o("That joins them all.")];if(e.phase!=="building")return[a,o("The round is over. Join your cities and your marker.")];let i=[o("That is a whole turn."),o("Lay one more rail, or stop here with Continue."),o("Lay two rails, or one over a river or mountain.")];return[a,i[t]]}var Ze={width:340,margin:14,lane:15};function gl(e,{scores:t,ending_score:n},s){let r=e.options.title==="transamerica"?e.options.starting_points:0,a=Math.min(0,...t),i=h=>Ze.margin+(r-h)/(r-a)*(Ze.width-2*Ze.margin),c=Math.ceil((r-a)/17),m=Array.from({length:r-a+1},(h,f)=>a+f),u=Ze.lane*t.length+8,p=t.map((h,f)=>`${K(e,f)} ${h}`).join(", ");return l`
    <svg
      class="score-track"
      viewBox="0 0 ${Ze.width} ${u+15}"
      role="img"
      aria-label=${o("Scores: {scores}. The game ends at {end}.",{scores:p,end:n})}
    >
      <rect
        class="out"
        x=${i(n)}
        width=${Ze.width-i(n)}
        height=${u}
      />
      <path class="buffers" d="M${i(n)} 0V${u}" />
      ${m.filter(h=>h%c===0).map(h=>S`
            <path class="mark" d="M${i(h)} 0V${u}" />
            <text class="figure" x=${i(h)} y=${u+8}>${h}</text>
          `)}
      ${t.map((h,f)=>{let w=Ze.lane*f+11;return S`<g class="token seat-${f}">
          <path class="slide" d="M${i(h+s[f])} ${w}H${i(h)}" />
          <circle cx=${i(h)} cy=${w} r="8" /><text x=${i(h)} y=${w}>${_e(f)}</text>
        </g>`})}
    </svg>
  `}function bs(e,t,n,s,r){let a=n.last_round;if(!a)return d;let i=new Set(a.rails.map(({edge:u})=>It(u))),c=a.points_lost.map((u,p)=>{let h=K(t,p),f=u?$("{name} lost {count} point","{name} lost {count} points",u,{name:h}):o("{name} lost nothing",{name:h}),w=[Ot(p),l`<b class=${u?"lost":"gained"}>${u?`−${u}`:0}</b>`];return b(w,()=>r?.(p),{kind:"loss",label:f,pressed:p===s,disabled:!r})}),m=a.points_lost[s]?a.markers[s]:e.citiesOf(a.cities[s])[0].point;return l`
    <section class="round-end" aria-label=${o("Round {round}",{round:a.round})}>
      <div class="losses">${c}</div>
      <p class="sum" role="status">
        <b><bdi>${K(t,s)}</bdi></b> ${Jd(a.completions[s].map(e.edge))}
      </p>
      ${ul(e,a.cities[s],Je(e,i,m))}
      ${gl(t,n,a.points_lost)}
    </section>
  `}function Jd(e){if(!e.length)return l`<span>${o("No rail is missing.")}</span>`;let t=[1,2].flatMap(s=>{let r=e.filter(a=>a.cost===s).length;return r?l`${r} × <span class="coin ${s>1?"costly":""}">${s}</span>`:[]}),n=e.reduce((s,{cost:r})=>s+r,0);return l`<span>
    ${o("Missing rails:")} ${t[0]} ${t[1]?l`+ ${t[1]}`:d} = <b>${n}</b>
  </span>`}var ze=({last_round:e,round:t})=>e?.round===t,lo=({you:e},{points_lost:t})=>e!==null&&t[e]?e:t.indexOf(Math.max(...t));function mo(e,t,{draft:n,isOpen:s}={}){let{game:r,state:a,secrets:i,verdict:c}=t,m=At(e);if(ze(a)&&a.last_round)return da(e,r,a.last_round,lo(r,a.last_round));let u=a.cities??(i?.title==="transamerica"?i.cities:null),p=c?.seat??r.you,h=u?.[p??-1]??a.my_cities,f=$s(a,p),w=Je(m,f,a.markers[p??-1]??null),y=m.edges.filter(({id:B,between:N})=>f.has(B)&&w.has(N[0])),v=a.completion_rails.filter(({seat:B})=>B===p||p===null),[_,T]=[c?.played,c?.better].map(B=>zd(m,B??[])),P=n?.rails??[],I=s&&n?n.openEdges:[],Y=S`
    ${aa(m)} ${ue("network",y)} ${al(I)}
    ${Xd(m,t)} ${wl(m,r,v,"missing")}
    ${io(p??0,P,n?.isPlan?"planned":"staged")}
    ${$l(m,r,h,c?null:u)} ${Qd(m,t)}
    ${P.map((B,N)=>n?.isPlan?an(O(B),N+1,"step"):ia(B))}
    ${n?.marker?gs(m.spots[n.marker],p??0,"staged"):null}
    ${Wo(_,T)}
  `,M=[...a.rails,...v].map(({edge:B})=>m.edge(B)),x=$("The board in round {round}, with {count} rail.","The board in round {round}, with {count} rails.",a.rails.length,{round:a.round}),H=yl(m,Y,h,[...M,...P,...I,..._,...T],[...a.markers,n?.marker]);return{...H,names:[...Go(_,T),...H.names],description:x,chapter:`building-${a.round}-${c?.version}`,focus:[..._,...T].flatMap(({from:B,to:N})=>[B,N])}}function da(e,t,n,s){let r=At(e),a=n.completions[s].map(r.edge),i=n.rails.map(({edge:p})=>r.edge(p)),c=n.cities.map((p,h)=>h===s?p:[]),m=S`
    ${aa(r)} ${ue("finished-rails",i)} ${io(s,a,"missing")}
    ${$l(r,t,[],c)} ${gs(r.spots[n.markers[s]],s)}
    ${a.map(ia)}
  `,u=yl(r,m,c[s],[...i,...a],[n.markers[s]]);return{...u,keepClear:[...u.keepClear,...ye(a.map(p=>We(O(p))),32)],description:o("The board after round {round}, with the rails missing for {name}.",{round:n.round,name:K(t,s)}),names:u.names.filter(({wanted:p})=>p),chapter:`scored-${s}`,focus:a.flatMap(({from:p,to:h})=>[p,h])}}var yl=({map:e,ground:t,cities:n,spots:s},r,a,i,c)=>({map:e,ground:t,drawing:r,cityRadius:ol,names:n.map(({id:m,at:u,name:p})=>({at:u,text:p,wanted:a.includes(m)})),keepClear:[...ye(i,sl),...ye(c.flatMap(m=>m?We(s[m]):[]),18)],betterClear:ye(t.links.filter(Zd).map(m=>We(O(m))),12),targets:[]}),Zd=e=>e.cost>1;function zd({spots:e,edgeById:t},n){let{marker:s,rails:r}=Ut(n);return s?[We(e[s])]:r.map(a=>t[a])}function Xd(e,{game:t,state:n,news:s}){let r=s.slice(s.findLastIndex(({event:c})=>c.type==="round_started")+1),a=new Map(r.flatMap(({event:c,delay:m})=>c.type==="rail_placed"?[[It(c.data.edge),m]]:[])),i=({edge:c})=>a.has(It(c));return[wl(e,t,n.rails.filter(c=>!i(c))),it(n.rails.filter(i),({edge:c})=>It(c),({edge:c,seat:m})=>il(m,e.edge(c),a.get(It(c))??0))]}var wl=(e,t,n,s)=>t.seats.map(({seat:r})=>{let a=n.filter(i=>i.seat===r);return io(r,a.map(({edge:i})=>e.edge(i)),s)}),$l=(e,t,n,s)=>e.cities.map(r=>{let a=s?.findIndex(c=>c.includes(r.id))??-1,i=r.min_players<=t.seats.length;return a<0?ca(r,{isDealt:i,isWanted:n.includes(r.id)}):ca(r,{isDealt:i,isWanted:!0,seat:a})}),Qd=({spots:e},{state:t,news:n})=>t.markers.map((s,r)=>{if(!s)return null;let a=n.findLast(({event:c})=>c.type==="marker_placed"&&c.seat===r),i=gs(e[s],r);return a?cn(a.delay,e[s],i):i});var ks=class{#t={version:0,text:""};#e=!1;#n=null;constructor(t,n){this.shown=t,this.map=n;let s=()=>["markers","building"].includes(this.#o?.phase)?this.#o.round:null;this.planning=new Tn(t,s)}scene(t){let{shown:n,map:s}=this,r=this.#r;if(r)return da(s,n.game,r,this.#m(r));let a={game:n.game,state:this.#o,news:t},i=this.#i;return!i||!this.#s?mo(s,a,{draft:i}):{...mo(s,a,{draft:i,isOpen:!0}),targets:cl(i),choose:c=>c?this.#c(i.toggled(c)):this.#a(fl(i))}}dock(){let{shown:t}=this,n=this.#r;if(n)return this.#d(n);let s=this.#i,{cities:r}=this.#o,a=r?ys(At(this.map),t.game,r):d;if(!s)return[$n(t),a];let[i,c]=this.#l(s);return l`
      ${this.planning.stoppedNote(()=>{})} ${i}
      ${ml(s,m=>this.#u(s,m))}
      <div class="actions">${c}</div>
    `}get#o(){return this.shown.game.state}get#s(){return!this.shown.isSending&&(this.planning.isOpen||this.shown.isMyTurn)}get#r(){let[t,{game:n,isPlaying:s,drafts:r}]=[this.#o,this.shown],{last_round:a}=t;if(ze(t)||this.#e)return a;let i=a&&a.round>(r.get("round-seen")??0),c=n.options.title==="transamerica"&&n.options.confirm_rounds,m=s&&t.markers[n.you??0]===null;return i&&m&&!c?a:null}get#i(){let{game:t,isMyTurn:n,isPlaying:s,staged:r}=this.shown;if(t.you===null||!s)return;let a=this.planning.isOpen||!n,i=a?Ut(this.planning.steps):r??Ut([]);return new co(At(this.map),this.#o,t.you,i,a)}#c=(t,n="")=>{let{shown:s,planning:r}=this;r.isOpen?r.steps=new co(At(this.map),this.#o,s.game.you??0,t,!0).steps:s.staged=t,this.#a(n)};#a(t){this.#t={version:this.shown.game.version,text:t}}#u(t,n){if(!this.#s||this.shown.guidance!==null||t.network.has(n.point))return se([n.at]);let s=t.towards(n.point),r=s.marker===t.marker&&s.rails.length===t.rails.length;this.#c(s,r?o("No more of the way to {city} fits in this turn.",{city:n.name}):"");let a=t.lattice.edgeById[s.rails[s.rails.length-1]];return se([a?.to??n.at])}#l(t){let{shown:n,planning:s}=this,r=this.#t.version===n.game.version?this.#t.text:"";if(s.isOpen){let c=t.start?o("Tap lines or cities in order. They are built on your turns."):o("Tap a point for your marker, and then lines in order."),m=$("Your plan: {count} rail","Your plan: {count} rails",t.rails.length);return s.controls(m,r||c,t.steps)}let a=s.button();if(n.isMyTurn)return hl(n,t,{remark:r,planButton:a,stage:this.#c});let i=kt("history",o("Last round"),()=>this.#e=!0);return[$n(n),[a,Ae(n),this.#o.last_round?i:d,so(n)]]}#m(t){return this.#n?.round===t.round?this.#n.seat:lo(this.shown.game,t)}#d(t){let[{shown:n},s,{round:r}]=[this,this.#o,t],a=p=>this.#n={round:r,seat:p},i=bs(At(this.map),n.game,s,this.#m(t),a);if(n.game.status!=="running")return l`<h3>${o("The last round")}</h3>
        ${i}`;let c=()=>{n.drafts.set("round-seen",r),this.#e=!1,n.settle()},m=ze(s)&&!n.isMyTurn,u=ze(s)?xe(n,o("Next round"),[{type:"confirm_round"}],"primary push"):b(o("Continue"),c,{kind:"primary push",disabled:n.isBusy});return l`
      ${m?$n(n):Lt(n,o("Round {round} is over",{round:r}))}
      ${i}
      <div class="actions">
        <small>${o("Tap a player to see their rails.")}</small
        >${m?so(n):u}
      </div>
    `}};var vl=()=>l`
  <p>
    ${o("Two to six players build one railway. You want it to join your five secret cities, and you may use anyone's rails to do it. Everyone starts with 13 points, and only ever loses them.")}
  </p>
  <h2>${o("A round")}</h2>
  <ol>
    ${ie(o("Cities."),o("You get five, one of each colour. Nobody else has any of them."))}
    ${ie(o("Markers."),o("In turn, each player puts a marker on a free point."))}
    ${ie(o("Rails."),o("On your turn, lay one or two plain rails, or one costly rail. A line is costly if it has a bridge or a mountain on it."))}
    ${ie(o("The end."),o("The round stops the moment that anyone's five cities are joined."))}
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
`;function bl(e,t){let n=At(e),s=c=>t.flatMap(m=>m.type===c?[m.data.edge]:[]),[r,a]=[s("rail_placed"),s("completion_rail_placed")];return[...t.flatMap(c=>c.type==="marker_placed"?c.data.point:[]).map(c=>o("put a marker {where}",{where:_s(n,[c])})),...r.length?[$("laid a rail {where}","laid {count} rails {where}",r.length,{where:_s(n,r.flat())})]:[],...a.length?[$("added a missing rail","added {count} missing rails",a.length)]:[]]}function kl(e,t,n){switch(t.type){case"round_started":return o("Round {round} began.",{round:t.data.round});case"round_ended":return t.data.finishers.length?o("The round ended: {names} joined all five cities.",{names:jt(n,t.data.finishers)}):o("The round ended: the rails ran out.");case"round_scored":{let{round:s,points_lost:r}=t.data.last_round,a=r.map((i,c)=>{let m=K(n,c);return i?$("{name} lost {count} point","{name} lost {count} points",i,{name:m}):o("{name} lost nothing",{name:m})});return o("Round {round} was scored: {losses}.",{round:s,losses:ot(a)})}default:return}}function _l(e,t){let n=At(e),s=t.find(a=>a.type==="place_marker");if(s)return o("a marker {where}",{where:_s(n,[s.point])});let r=t.flatMap(a=>a.type==="place_rail"?[a.edge]:[]);return r.length?$("a rail {where}","{count} rails {where}",r.length,{where:_s(n,r.flat())}):o("no more rails")}function _s({cities:e,spots:t,nearestCity:n},s){let r=e.find(({point:a})=>s.includes(a));return r?o("at {city}",{city:r.name}):o("near {city}",{city:n(t[s[s.length-1]]).name})}var xl={play:(e,t)=>new ks(e,t),scene:mo,rules:vl,lesson:pl,deeds:bl,milestone:kl,turnInWords:_l,details(e,{game:t,state:n,secrets:s}){if(ze(n)&&n.last_round)return bs(At(e),t,n,lo(t,n.last_round));let r=t.seats.map(({seat:i})=>i===t.you?n.my_cities:[]),a=s?.title==="transamerica"?s.cities:n.cities??r;return ys(At(e),t,a)},figures:(e,{scores:t},n)=>l`<b>${t[n]}</b> <span class="unit">${$("point","points",t[n])}</span>`,resultColumns:(e,{scores:t})=>[{heading:o("Points"),cells:t}]};var Se={transamerica:xl,"first-journey":el};var On=class{plan={status:"none",steps:[]};isSending=!1;listeners=[];secrets=null;guidance=null;hintAwaitedAt=null;#t=0;constructor(t,n,s,r){this.game=t,this.events=n,this.signal=s,this.drafts=r,this.where={game_id:t.id}}get mySeat(){return this.game.you===null?null:this.game.seats[this.game.you]}get isPlaying(){return this.game.status==="running"&&this.mySeat?.status==="playing"}get isMyTurn(){return this.game.legal_actions.length>0}get isBusy(){return this.isSending||this.#t!==0}get plannedSteps(){return this.plan.status==="active"?this.plan.steps:[]}get staged(){let t=this.drafts.get("turn");return t?.version===this.game.version?t.staged:void 0}set staged(t){this.drafts.set("turn",t&&{version:this.game.version,staged:t})}accept(t){if(t.last_event_seq<this.game.last_event_seq)return;let n=t.version!==this.game.version||t.status!==this.game.status;this.game=t,n&&(this.staged=void 0,this.settle()),A()}settle(){clearTimeout(this.#t),this.#t=setTimeout(()=>{this.#t=0,A()},450)}async sendTurn(t){}async setPlan(t){}};var ep=1100,xs=class extends On{#t=-1;constructor(t,n,s,r){super(np(t),[],r,new Map),this.positions=t.positions,this.lesson=n,this.guidance="";do this.#n();while(!this.game.result&&(this.step<s||!this.isMyTurn))}get step(){return this.positions.slice(0,this.#t).filter(({taught:t})=>t.length).length}get taught(){return this.positions[this.#t].taught}async sendTurn(t){let n=s=>JSON.stringify([this.lesson.targetsOf(s),s.map(r=>"tickets"in r?r:r.type)]);if(n(t)!==n(this.taught))return this.staged=void 0,U(o("That is allowed in a real game. For now, do as the guide says."));this.#n(),this.#e()}async#e(){for(;!this.isMyTurn&&!this.game.result;){if(await ut(ep),this.signal.aborted)return;this.#n()}}#n(){let{taught:t,events:n,secrets:s=null,...r}=this.positions[++this.#t],a=this.#t+1,i=this.positions[this.#t-1]?.taught.length?"player":"bot";for(let c of n)this.events.push({...c,seq:this.events.length+1,version:a,by:i});this.secrets=s,this.accept({...this.game,...r,version:a,last_event_seq:this.events.length,status:r.result?"finished":"running",legal_actions:t})}};function np({options:e}){let t=[null,"easy"].map((s,r)=>({seat:r,bot_level:s,status:"playing",last_turn_seq:0}));return{title:e.title,options:e,seats:t,you:0,last_event_seq:0,annulled_reason:null}}async function Tl({params:{title:e},query:t,signal:n}){if(!Object.hasOwn(Se,e))return ft(404);let s=Se[e],{lesson:r}=s,[a,i,c]=await Promise.all([F(),op(e),g("GET /v1/titles/{title}/maps/{map}",{title:e,map:r.map}),Yo({title:e,key:r.map})]),m=a.find(I=>I.key===e),u=new xs(i,r,Number(t.get("step")),n),[p,h]=[s.play(u,c),new yn(u,s,c)],f=t.has("step"),w=!1;function y(I){let x=(f?r.targetsOf(u.taught):[]).flatMap(B=>I.targets.find(N=>N.id===B)??[]).find(({chosen:B})=>!B);return{...I,targets:x?[x]:[],choose:B=>{w=!B&&!!x,B&&I.choose?.(B)},beacon:x&&O(x)}}function v(I,Y){if(!u.isMyTurn)return o("Now it is the bot's turn. Watch the board.");if(w&&!I)return o("Tap inside the blue ring.");let[M,x]=r.steps[u.step];return I&&Y?x??M:M}let _=()=>l`
    <h2>${o("Learn by playing")}</h2>
    <p class="guide">${r.welcome}</p>
    <div class="actions">
      ${b(o("Start"),()=>f=!0,{kind:"primary push"})}
    </div>
  `,T=()=>l`
    <section class="ending won">
      <h2 role="status">${E("trophy")}${o("You won")}</h2>
    </section>
    <p class="guide">${r.farewell}</p>
    ${p.dock()}
    <div class="actions closing">
      <a class="button" href="/rules/${e}">${o("Rules")}</a>
      ${b(o("Play a real game"),()=>Qn(m,"easy"),{kind:"primary push",disabled:u.isBusy})}
    </div>
  `;function P(){let{game:I,step:Y}=u,M=y(p.scene(h.news)),x=!M.beacon;u.guidance=v(x,r.targetsOf(u.taught).length>0),f&&!n.aborted&&location.search!==`?step=${Y}`&&history.replaceState(history.state,"",`?step=${Y}`);let H=r.steps.length,B=l`<small class="progress"
      >${o("{number} of {total}",{number:Math.min(Y+1,H),total:H})}</small
    >`;return l`
      <div class="table lesson ${x?"ready":""} ${I.result?"over":""}">
        ${un("/",o("Leave the lesson"),re(m),"",B)}
        ${fn(I,I.state,I.waiting_on,s)} ${h.view()} ${mn(M)}
        <section class="dock" aria-label=${o("Your move")}>
          ${I.result?T():f?p.dock():_()}
        </section>
        ${p.overlay?.()}
      </div>
    `}return{title:o("Learn {title}",{title:m.name}),fullScreen:!0,view:P}}async function op(e){let t=await fetch(fe(`recordings/${e}.json`)).catch(()=>null);if(!t?.ok)throw Fn();return t.json()}var Ts=e=>l`
  <dl class="facts">
    ${e.map(([t,n])=>l`<div>
          <dt>${t}</dt>
          <dd>${n}</dd>
        </div>`)}
  </dl>
`,G=(e,t,n)=>e.length?l`<ul class="rows">
        ${it(e,sp,s=>l`<li>${t(s)}</li>`)}
      </ul>`:l`<p class="empty">${n}</p>`,sp=(e,t)=>e.id??e.game_id??e.account_id??t,et=(e,t)=>l`<span class="lines"><b>${e}</b><small>${t}</small></span>`;var As=({status:e,state:t})=>e==="cancelled"&&!t;function En({cancel_reason:e,creator_id:t,seats:n}){if(e==="expired")return o("Not filled in time");let s=e==="declined",r=n.find(i=>s?i.status==="declined":i.account_id===t);if(!r?.username||!(s||e==="called_off"))return o("Cancelled");if(r.account_id===k()?.id)return s?o("You declined"):o("You called it off");let a=r.username;return s?o("{name} declined",{name:a}):o("{name} called it off",{name:a})}var uo=e=>e.creator_id===k()?.id,po=({seats:e})=>e.flatMap(({status:t,username:n})=>t==="invited"&&n?n:[]),Xe=({seats:e})=>e.filter(({status:t})=>t==="open").length;function Ss(e){let t=Zt(e.clock);return po(e).length+Xe(e)>1?o("The game and its clock start when the last seat is taken: {clock}.",{clock:t}):o("The game and its clock start as soon as you sit down: {clock}.",{clock:t})}var Os=({id:e})=>g("POST /v1/games/{game_id}/join",{game_id:e}),Es=({id:e})=>g("POST /v1/games/{game_id}/leave",{game_id:e});var Is=e=>e.legal_actions.length>0;function In(e){if(e.status==="open")return rp(e);let t=Tt(e.updated_at);if(As(e))return{text:En(e),time:t};let n=e.you===null?null:e.seats[e.you];return n?.status==="resigned"&&!e.annulled?{text:o("You resigned"),time:t}:n?.status==="forfeited"&&!e.annulled?{text:o("You forfeited on time"),time:t}:e.status!=="running"?{text:gn(e),time:t}:n?ap(e,n):{text:o("In play"),time:t}}function rp(e){if(Ue(e))return{text:o("You are invited"),time:Tt(e.created_at),needsMe:!0};let t=Xe(e);return{text:t?$("{count} seat free","{count} seats free",t):o("Waiting for {names}",{names:ot(po(e))}),time:o("Clock: {time}",{time:ce(e.clock.bank_seconds)})}}function ap(e,t){let n=e.waiting_on.filter(a=>a!==t.seat),s=cp(e,Is(e)?t:e.seats[n[0]]),r=ip(e,t);return r?{text:r,time:s,needsMe:!0}:n.length?{text:o("Waiting for {names}",{names:jt(e,n)}),time:s}:{text:e.waiting_on.length?o("Your time ran out"):o("Being scored"),time:s}}function ip(e,t){return e.take_back&&!e.take_back.agreed.includes(t.seat)?o("Allow a take-back?"):Is(e)?o("Your turn"):!t.wants_to_cancel&&e.seats.some(s=>s.wants_to_cancel)?o("Agree to cancel?"):null}function cp(e,t){return t&&hn(t)?t.account_id===k()?.id?o("You are on vacation"):o("On vacation"):t?.deadline?eo(t.deadline):Tt(e.updated_at)}var de=(e,t,n)=>G(e,s=>lp(s,t),n);function lp(e,t){let{text:n,time:s,needsMe:r}=In(e);return l`
    <a class="row game-row" href="/games/${e.id}">
      ${Jt(e.title,"thumbnail")}
      <span class="lines">
        ${et(l`${ae(t,e.title)}
          ${e.ladder_id?l`<span class="pill">${o("Ladder")}</span>`:d}`,mp(e))}
        <span class="standing">
          ${r?l`<span class="pill bright">${n}</span>`:l`<span>${n}</span>`}
          <small>${s}</small>
        </span>
      </span>
    </a>
  `}function mp(e){let t=Zo(e);return t?e.seats.some(s=>s.account_id&&s.account_id===k()?.id)?o("with {names}",{names:t}):t:e.status==="open"?o("Nobody else yet"):o("Nobody else")}async function Al({signal:e}){let[t,n]=await Promise.all([F(),k()?up(e):null]);return n?.current.length||n?.past.items.length?{title:o("My games"),view:()=>pp(t,n)}:{title:o("Play"),view:()=>dp(t)}}async function up(e){await X.whenKnown(),X.whenAnyComes(q,e);let[t,n]=await Promise.all([C("GET /v1/games",{stage:"current"}),vt("GET /v1/games",{stage:"past",limit:5})]),s=({seats:c,you:m})=>c[m??-1].deadline??"9",r=t.filter(Is);r.sort((c,m)=>s(c).localeCompare(s(m)));let a=t.filter(c=>In(c).needsMe),i=t.filter(({status:c})=>c==="running");return{myTurn:r,current:[...new Set([...r,...a,...i,...t])],past:n}}function dp(e){let t=z("You need no account to play. Have one? <link>Sign in</link>.",{link:n=>l`<a href="/sign-in">${n}</a>`});return l`
    <header class="hero">
      <h1>${o("All aboard")}</h1>
      <p>
        ${o("Two railway games, against bots or friends. Play in one sitting, or a turn a day.")}
      </p>
    </header>
    ${Gr(e,{isNewcomer:!0})}
    ${k()?d:l`<p class="centred faint">${t}</p>`}
  `}var pp=(e,{myTurn:t,current:n,past:s})=>l`
  <header class="heading">
    <h1>${o("My games")}</h1>
    <a class="button ${t.length?"":"primary"}" href="/new"
      >${E("plus")}${o("New game")}</a
    >
  </header>
  ${t.length?hp(t):d}
  ${de(n,e,o("You have no game on. Start one below."))}
  ${k()?.guest?l`<p class="note">
          <span>${o("You are a guest, so only this device can reach your games.")}</span>
          <a class="button small" href=${mt("/sign-up")}>${o("Sign up to play anywhere")}</a>
        </p>`:d}
  ${s.items.length?l`<h2>${o("Past games")}</h2>
          ${de(s.items,e,"")}${xt(s)}`:d}
  <h2>${o("Start a game")}</h2>
  ${Gr(e,{isNewcomer:!1})}
`,hp=e=>l`
  <a class="button primary first-turn" href="/games/${e[0].id}">
    <span class="lines">
      <b>${$("Take your turn","Take your turns",e.length)}</b>
      <span>${$("{count} game waits for you","{count} games wait for you",e.length)}</span>
    </span>
    ${E("chevron-right")}
  </a>
`;var Sl={cancel_declined:o("An offer to cancel was declined."),challenged:o("You were challenged to this game."),forfeited:o("A player forfeited on time."),message_sent:o("A message was sent in the chat."),paired:o("The ladder started this game."),plan_stopped:o("Your plan was stopped."),resigned:o("A player resigned."),round_scored:o("A round was scored."),take_back_declined:o("A take-back was declined."),timed_out:o("Your time ran out, so a bot took your turn."),turns_taken_back:o("A turn was taken back."),vacation_spent:o("A day of vacation saved you from a time-out.")};function Ol(e,t){let n=[...new Set(e.map(({type:i})=>i))],s=t.seats[t.you??-1],r=t.status==="running"&&s?.status==="playing",a=$("One more time-out will forfeit the game.","{count} more time-outs will forfeit the game.",t.time_outs_to_forfeit-(s?.time_outs??0));return n.flatMap(i=>[Sl[i],i==="timed_out"&&r&&a]).filter(Boolean).join(" ")}function El({type:e},t){let n=t?.you?.status,s=n==="active"||n==="paused";if(n==="invited")return o("You are invited to this ladder");switch(e){case"ladder_invited":return s?o("You have joined this ladder"):o("An invitation is closed");case"ladder_removed":return s?o("You are back in this ladder"):o("You were removed from this ladder");case"membership_paused":return n==="paused"?o("You are paused in this ladder"):o("Your pause has ended");case"ladder_closed":return o("This ladder was closed");case"ladder_handed_over":return o("This ladder was handed to you");case"season_closed":return o("A season has closed");default:return o("There is news")}}var pa={challenged:o("You have been challenged."),deadline_near:o("Your time is running out."),invited:o("You are invited to a game."),ladder_invited:o("You are invited to a ladder."),paired:o("A ladder game has started."),take_back_asked:o("A player asks to take back their turn."),timed_out:Sl.timed_out,vacation_ended:o("Your vacation has ended, and a game waits for you.")};var fp=40,Il=100,Ml=0;async function Nl({signal:e,isReload:t}){if(!k())return ft(401);await X.whenKnown(),X.whenAnyComes(q,e);let[n,s,r]=await Promise.all([g("GET /v1/me/overview",{}),F(),C("GET /v1/ladders",{mine:!0})]),a=Number(n.last_notification_id);t||(Ml=a-n.unread_notifications);let i=String(Math.max(0,a-qn)),{items:c}=await g("GET /v1/me/notifications",{after:i,limit:qn}),m=gp(c),u=await yp(m);!e.aborted&&c.some(({read:h})=>!h)&&X.markRead(m[0].latest.id);function p(h){let[f,w]=[u.get(h.game_id??""),h.ladder_name];if(f){let{text:_,needsMe:T}=In(f);return{heading:_,subject:wp(f,s,w),page:Vt(h),needsMe:T}}if(h.game_id)return{heading:o("You gave up your seat"),subject:o("A private table")};if(h.type==="server_restored")return{heading:o("The server was restored"),subject:o("Recent turns may be lost")};let y=r.find(({id:_})=>_===h.ladder_id),v=y||h.type!=="ladder_closed"?Vt(h):void 0;return{heading:El(h,y),subject:w??"",page:v}}return{title:o("Inbox"),view:()=>l`
      <header class="heading">
        <h1>${o("Inbox")}</h1>
        <a class="button" href="/settings/notifications">${o("Notifications")}</a>
      </header>
      ${G(m,h=>$p(h,p(h.latest),u.get(h.latest.game_id??"")),o("Nothing yet. Turns, invitations and results will show here."))}
    `}}function gp(e){let t=new Map;for(let n of e.toReversed()){let s=Vt(n),r=t.get(s)??{id:s,latest:n,fresh:[]};Number(n.id)>Ml&&r.fresh.unshift(n),t.set(s,r)}return[...t.values()].filter(({fresh:n},s)=>n.length||s<fp)}async function yp(e){let t=e.flatMap(({latest:r})=>r.game_id??[]),n=[];for(;t.length;){let r=t.splice(0,Il).join();n.push(g("GET /v1/games",{ids:r,limit:Il}))}let s=(await Promise.all(n)).flatMap(({items:r})=>r);return new Map(s.map(r=>[r.id,r]))}function wp(e,t,n){let[s,r]=[ae(t,e.title),Zo(e)];return n?o("{title} with {names}, in {ladder}",{title:s,names:r,ladder:n}):r?o("{title} with {names}",{title:s,names:r}):s}function $p({latest:e,fresh:t},{heading:n,subject:s,page:r,needsMe:a},i){let c=i?Ol(t.length?t:[e],i):"",m=l`
    <span class="lines">
      <b class=${a?"call":d}>${n}</b>
      <small>${s}</small>
      ${c?l`<small class="told">${c}</small>`:d}
    </span>
    <span class="lines end">
      ${t.length?l`<span class="pill bright">${o("New")}</span>`:d}
      <small>${Tt(e.at)}</small>
    </span>
  `;return r?l`<a class="row" href=${r}>${m}</a>`:l`<div class="row">${m}</div>`}var ha=e=>e.holds.map(t=>l`<p class="note"><span>${vp(t,e)}</span></p>`);function vp({reason:e,until:t},{season:n,table_size:s,member_count:r,you:a}){let i={when:t?dn(t):"",number:n?.number??0};switch(e){case"ladder_paused":return o("The organiser has paused this ladder. Nobody is paired or challenged until it resumes.");case"season_quiet":return o("Season {number} is nearly over, so no new game starts until it closes on {when}.",i);case"season_closing":return o("Season {number} is closing. Its last games are being scored.",i);case"too_few_members":return $("A game needs {count} more member.","A game needs {count} more members.",s-r);case"you_are_paused":return o("You are paused, by your choice or after a forfeit or a suspension, and get no new games until you come back.");case"on_vacation":return z("You are on <link>vacation</link>, so you get no new game until {when}.",{...i,link:c=>l`<a href="/settings/vacation">${c}</a>`});case"resting":return o("You resigned too many games before your opponent had moved, so you get no new one until {when}.",i);case"enough_games":return $("You are playing {count} game, and asked for no more at once.","You are playing {count} games, and asked for no more at once.",a?.running_games??0);default:return o("No new game starts for now.")}}var ho=50,Oe=({rating:e,provisional:t})=>l`${e}${t?l`<span class="faint" aria-hidden="true">?</span
          ><span class="unseen"> ${o("provisional")}</span>`:d}`,Ms=(e,t)=>[ae(t,e.title),e.format==="rated"?o("rated, tables of {size}",{size:e.table_size}):o("by challenge"),$("{count} member","{count} members",e.member_count).replace(" "," "),e.archived_at?o("archived"):e.paused&&o("paused")].filter(Boolean).join(" · "),Mn=e=>["active","paused"].includes(e?.status??""),zt=e=>e.organiser_id===k()?.id,Ns=e=>zt(e)||k()?.admin;var Pl=(e,t)=>l`
  <section class="card" aria-label=${o("Your membership")}>
    ${e.you&&Mn(e.you)?_p(e,e.you,t):[bp(e),ha(e)]}
  </section>
`;function bp(e){let{id:t,you:n,access:s}=e,r=n?.status==="invited",a=s==="open"&&n?.status!=="removed";if(!r&&!a&&!zt(e))return kp(e);let i={ladder_id:t},c=()=>g("POST /v1/ladders/{ladder_id}/join",i,{}),m=()=>g("POST /v1/ladders/{ladder_id}/leave",{...i,if_status:"invited"});return k()?.guest??!0?l`
      <p>${o("Ladders are for players with an account.")}</p>
      <div class="actions">
        <a class="button primary" href=${mt("/sign-up")}>${o("Sign up to join")}</a>
        <a class="button" href=${mt("/sign-in")}>${o("Sign in")}</a>
      </div>
    `:l`
    <p>${r?o("You are invited to this ladder."):o("You are not in this ladder.")}</p>
    <div class="actions">
      ${rt(o("Join the ladder"),c,{kind:"primary"})}
      ${r?rt(o("Decline"),m):d}
    </div>
  `}function kp({organiser_username:e,you:t}){let n=k(),s=e?l`<a href=${Kt(e)}><bdi>${e}</bdi></a>`:o("the organiser");if(n&&!n.guest){let r=l`<b><bdi>${n.username}</bdi></b>`;return l`<p>
      ${t?.status==="removed"?o("The organiser has removed you from this ladder."):d}
      ${z("You need an invitation to join. Ask {organiser} to invite your username, {username}. The invitation will show here and in your inbox.",{organiser:s,username:r})}
    </p>`}return l`
    <p>
      ${z("You need an invitation to join, and an account alone does not let you in. Sign up for a username, and then ask {organiser} to invite it. If you are invited already, sign in.",{organiser:s})}
    </p>
    <div class="actions">
      <a class="button" href=${mt("/sign-up")}>${o("Sign up")}</a>
      <a class="button" href=${mt("/sign-in")}>${o("Sign in")}</a>
    </div>
  `}function _p(e,t,n){let{id:s,format:r,holds:a}=e,i={ladder_id:s,if_status:t.status},c=f=>g("POST /v1/ladders/{ladder_id}/join",i,f),m=t.status==="paused",u=Z(o("Games at once"),"max_games",{type:"number",value:t.max_games,min:1,max:ho}),p=j(f=>c({max_games:f.number("max_games")})),h=l`<b>${t.rating}</b>`;return l`
    <p>
      ${t.provisional?z("Your rating is {rating}, a guess until you have played ten games.",{rating:h}):z("Your rating is {rating}.",{rating:h})}
      ${a.length?d:xp(r,n)}
    </p>
    ${ha(e)}
    ${r==="rated"&&!m?D(u,o("Set"),p,{kind:"inline",button:""}):d}
    <div class="actions">
      ${m?rt(o("Come back"),()=>c({}),{kind:"primary"}):Tp(e)}
      ${Ap(e)}
    </div>
  `}function xp(e,t){return e==="rated"?o("You get a game as soon as there is a new opponent, which can take until another game ends."):t?o("You are in first place, so the challenges come to you."):o("Challenge a member above you to climb.")}function Tp({id:e,format:t}){let n=j(()=>g("POST /v1/ladders/{ladder_id}/pause",{ladder_id:e})),s={title:o("Pause, and give up a place?"),text:o("You change places at once with the next active member below you, and again each week that you stay paused. Coming back does not undo that. Nobody can challenge you meanwhile, and your running games go on."),yes:o("Pause")};return b(o("Pause"),t==="rated"?n:()=>W(s,n))}function Ap(e){let t=j(()=>g("POST /v1/ladders/{ladder_id}/leave",{ladder_id:e.id})),n=[o("Your running games go on, and your rating is kept."),e.format!=="rated"&&o("If you return, you start last."),e.access!=="open"&&!zt(e)&&o("You will need a new invitation to return.")],s={title:o("Leave this ladder?"),text:n.filter(Boolean).join(" "),yes:o("Leave")};return b(o("Leave"),()=>W(s,t),{kind:"quiet"})}var Sp=2e3,fa=({holds:e})=>e.some(({reason:t})=>t==="season_closing");function Ps(e,t){fa(e)&&setTimeout(()=>t.aborted||q(),Sp)}var ga=({number:e})=>o("Season {number}",{number:e}),Op=({min_games:e})=>e?$("A final place takes {count} game in the season.","A final place takes {count} games in the season.",e):o("Every member gets a final place.");function ya(e,t){let{number:n,status:s,started_at:r,closes_at:a}=t,i=s==="closed"?o("It ran from {start} to {end}.",{start:V(r),end:V(a)}):fa(e)?o("Season {number} is closing.",{number:n}):o("Season {number} closes on {when}.",{number:n,when:dn(a)});return l`<p class="faint">${i} ${Op(t)}</p>`}function wa(e,{number:t}){let n={ladder_id:e.id,season:t},s=()=>_n(Yt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings.csv",n),`season-${t}.csv`),r=o("Final table of season {number} (CSV)",{number:t});return zt(e)?b(o("CSV"),s,{kind:"small",icon:"download",label:r}):d}function Cl({id:e},t,n){let s=r=>l`<a
      href="/ladders/${e}${r?`?season=${r.number}`:""}"
      aria-current=${r===n?"page":d}
      >${r?ga(r):o("Now")}</a
    >`;return t.length?l`<nav class="tabs" aria-label=${o("Seasons")}>${[void 0,...t].map(s)}</nav>`:d}function Rl(e,t){let{season:n}=e,s=t.filter(({status:a})=>a==="closed"),r=a=>l`
    <div class="row">
      <a class="lines" href="/ladders/${e.id}?season=${a.number}">
        ${et(o("Season {number}: final table",{number:a.number}),o("Closed on {date}",{date:V(a.closes_at)}))}
      </a>
      ${wa(e,a)}
    </div>
  `;return!n&&!s.length?d:l`
    <section class="card" aria-label=${o("Seasons")}>
      <h2>${o("Seasons")}</h2>
      ${n?ya(e,n):l`<p class="faint">${o("No season is running.")}</p>`}
      ${n&&!fa(e)?l`<div class="actions">${Ep(e,n)}</div>`:d}
      ${s.length?G(s,r,""):d}
    </section>
  `}function Ep({id:e,seasons:t},{number:n}){let s={title:o("Close season {number} now?",{number:n}),text:[o("Its running games end on their scores as they stand, or are dropped if nobody has moved. The final table is kept."),t?o("The next season begins at once, with the same ratings and places."):o("No other season follows.")].join(" "),yes:o("Close the season")},r=()=>g("POST /v1/ladders/{ladder_id}/seasons/{season}/close",{ladder_id:e,season:n});return b(o("Close the season"),()=>W(s,j(r)))}var Ip={resigned:o("resigned"),forfeited:o("forfeited")},Cs=(e,t)=>G(e,n=>l`
      <div class="row">
        <a class="lines" href="/games/${n.game_id}">
          ${n.players.toSorted((s,r)=>s.rank-r.rank).map(s=>Np(s,n))}
          <small>${[Tt(n.finished_at),Mp(n)].filter(Boolean).join(" · ")}</small>
        </a>
        ${n.annulled?d:t?.(n)}
      </div>
    `,o("No game has finished yet."));function Mp({annulled:e,annulled_reason:t,reason:n}){return e?o("Annulled: {reason}",{reason:t??""}):n==="cancelled"?o("Cancelled, so only leaving counts"):""}function Np({rank:e,username:t,status:n,rating_before:s,rating_after:r},{annulled:a,reason:i}){let c=r===null||s===null?null:r-s;return l`<span>
    ${a||i==="cancelled"?"":be(e)}
    <b><bdi>${t}</bdi></b> ${Ip[n]}
    ${c===null?d:$a(c)}
  </span>`}var $a=e=>l`<span class=${e<0?"lost":"gained"}
    >${e<0?"−":"+"}${Math.abs(e)}</span
  >`;var Pp={already_playing:o("playing you"),rematch_too_soon:o("played you lately"),too_many_incoming:o("busy defending"),too_many_outgoing:o("finish a challenge first")};function Rs(e,t,n=s=>Rp(e,s)){if(!t.length)return l`<p class="empty">${o("Nobody has joined yet.")}</p>`;let s=r=>l`
    <tr class=${r.account_id===k()?.id?"mine":d}>
      <td class="number">${r.position??"–"}</td>
      <th scope="row">
        <span class="member">
          <span>
            <a href=${So(e.id,r.username)}><bdi>${r.username}</bdi></a>
            <small>${Cp(r)}</small>
          </span>
          ${n(r)}
        </span>
      </th>
      <td class="number"><b>${Oe(r)}</b></td>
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
        ${it(t,r=>r.account_id,s)}
      </tbody>
    </table>
    ${t.some(r=>r.provisional)?l`<small>${o("A ? marks a rating that is still a guess, until ten games are played.")}</small>`:d}
  `}function Cp(e){return"status"in e?[e.account_id===k()?.id&&o("you"),e.bot_account&&o("a program"),e.status==="paused"&&o("paused"),e.away_until&&o("away until {date}",{date:V(e.away_until)}),Pp[e.why_not?.code??""]].filter(Boolean).join(", "):e.position===null?o("too few games"):""}function Rp({id:e,clock:t,allow_vacation:n},s){if(!("can_challenge"in s&&s.can_challenge))return d;let{username:r}=s,a=async()=>{let u=await g("POST /v1/ladders/{ladder_id}/challenges",{ladder_id:e},{username:r});await J(`/games/${u.id}`)},c=s.away_until&&n&&t.bank_seconds>=L?o("They are on vacation, so their clock stands still until they are back."):"",m={title:o("Challenge {username}?",{username:r}),text:[o("The game starts at once, and counts for your place and rating. Each player has {clock}.",{clock:Zt(t)}),c].join(" "),yes:o("Challenge"),kind:"primary"};return b(o("Challenge"),()=>W(m,a),{kind:"small primary",label:o("Challenge {username}",{username:r})})}async function Ll({params:e,query:t,signal:n}){let s={ladder_id:e.id},r=Number(t.get("season")),a=await g("GET /v1/ladders/{ladder_id}",s),i=Mn(a.you)&&!t.has("top")?a.you?.username:void 0,[c,m,u,p,h,f]=await Promise.all([F(),r?vt("GET /v1/ladders/{ladder_id}/seasons/{season}/standings",{...s,season:r}):vt("GET /v1/ladders/{ladder_id}/standings",{...s,around:i}),vt("GET /v1/ladders/{ladder_id}/results",{...s,limit:8}),vt("GET /v1/games",{...s,status:"running",limit:6}),a.you?C("GET /v1/games",{...s,status:"running",mine:!0}):[],C("GET /v1/ladders/{ladder_id}/seasons",s)]);X.whenAnyComes(q,n),Ct(n),Ps(a,n);let w=`/ladders/${a.id}`,y=f.filter(({status:Y})=>Y==="closed"),v=y.find(({number:Y})=>Y===r),_=v??a.season,T=()=>p.items.filter(({you:Y})=>Y===null),P=!r&&m.items.some(({position:Y,account_id:M})=>Y===1&&M===k()?.id),I=(m.items[0]?.position??1)>1;return{title:a.name,view:()=>l`
      <header class="heading">
        <div>
          <h1><bdi>${a.name}</bdi></h1>
          <p class="faint">${Ms(a,c)}</p>
        </div>
        ${Ns(a)?l`<a class="button" href="${w}/organise"
                >${E("settings")}${o("Organise")}</a
              >`:d}
      </header>
      ${a.description?l`<p class="said" dir="auto" .textContent=${a.description}></p>`:d}
      <div class="columns">
        <div class="stack">
          ${v?d:Lp(a,P,h,c)}
          ${Cl(a,y,v)}
          <div class="heading">
            <h2>
              ${r?o("Season {number}: final table",{number:r}):o("Standings")}
            </h2>
            ${v?wa(a,v):d}
          </div>
          ${_?ya(a,_):d}
          ${I&&!r?l`<a href="${w}?top">${o("Show from the top")}</a>`:d}
          ${Rs(a,m.items)} ${xt(m)}
        </div>
        <div class="stack">
          ${T().length?l`<h2>${o("In play")}</h2>
                  ${de(T(),c,"")}${xt(p)}`:d}
          <h2>${o("Results")}</h2>
          ${Cs(u.items)} ${xt(u)}
          <details class="card">
            <summary>${o("How this ladder works")}</summary>
            ${Bp(a,c)}
          </details>
        </div>
      </div>
    `}}var Lp=(e,t,n,s)=>l`
  ${e.archived_at?l`<p class="note">${o("This ladder was archived on {date}. No more games start.",{date:V(e.archived_at)})}</p>`:Pl(e,t)}
  ${n.length?l`<h2>${o("My games")}</h2>
          ${de(n,s,"")}`:d}
`;function Bp(e,t){let{season:n,organiser_username:s}=e,r=t.find(({key:a})=>a===e.title);return l`
    <p>
      ${e.format==="rated"?o("The server pairs members of about the same rating, and waits for a new opponent if one may come."):$("Challenge the member above you. Win, and you move above them.","Challenge one of the {count} members above you. Win, and you move above them.",e.reach)}
      ${o("A rating starts at 1000, and has a ? for the first ten games. Running out of time forfeits the game, and leaving one always costs points.")}
    </p>
    ${Ts([...s?[[o("Organiser"),l`<a href=${Kt(s)}><bdi>${s}</bdi></a>`]]:[],...n?[[ga(n),o("Closes on {date}",{date:V(n.closes_at)})]]:[],[o("Clock"),Zt(e.clock)],[o("Vacation stops clocks"),e.allow_vacation?o("Yes"):o("No")],[o("Take-backs"),e.allow_take_backs?o("If the others agree"):o("No")],...r?Ko(r,e.options):[]])}
  `}var Bl=100,Dp=250,Ls="",Dl=0;async function Yl({query:e,isReload:t}){let n=(e.get("search")??"").slice(0,Bl);t||(Ls=n);let s={order:"active",search:n||void 0},[r,a,i]=await Promise.all([F(),vt("GET /v1/ladders",s),k()?C("GET /v1/ladders",{...s,mine:!0}):[]]),c=p=>l`
    <a class="row" href="/ladders/${p.id}">
      ${Jt(p.title,"thumbnail")}
      ${et(l`<bdi>${p.name}</bdi>`,`${Ms(p,r)} · ${Hp(p)}`)}
      ${jp(p)}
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
          maxlength=${Bl}
          .value=${Be(Ls)}
          @input=${Yp}
        />
        <div role="status">
          ${u?l`<p class="empty">${o("No ladder has “{search}” in its name.",{search:n})}</p>`:d}
        </div>
      </div>
      ${i.length?l`<h2>${o("Mine")}</h2>
              ${G(i,c,"")}`:d}
      ${i.length&&m().length?l`<h2>${o("Others")}</h2>`:d}
      ${m().length?G(m(),c,""):d} ${xt(a)}
    `}}function Yp({target:e}){Ls=e.value,clearTimeout(Dl),Dl=setTimeout(()=>{if(!e.isConnected)return;let t=Ls.trim();history.replaceState(history.state,"",t?`?${new URLSearchParams({search:t})}`:location.pathname),q()},Dp)}function Hp({last_game_on:e}){if(!e)return o("no games yet");let t=Math.floor(-ke(e)/L);return t<2?o("new games lately"):$("no new game for {count} day","no new game for {count} days",t)}function jp(e){let{you:t}=e;return t?.status==="invited"?l`<span class="pill bright">${o("Invited")}</span>`:t&&Mn(t)?l`<b>${Oe(t)}</b>`:zt(e)?l`<span class="pill">${o("Organiser")}</span>`:d}var Wp=1e3,_t={width:420,height:220,left:40,right:12,top:12,bottom:26},Gp=60,Up=50;async function Hl({params:{id:e,username:t}}){let[n,s]=await Promise.all([g("GET /v1/ladders/{ladder_id}",{ladder_id:e}),C("GET /v1/ladders/{ladder_id}/members/{username}/ratings",{ladder_id:e,username:t},1e3)]),r=[Wp,...s.map(c=>c.rating)],a=s.map((c,m)=>({...c,change:c.rating-r[m]})),i=c=>l`
    <a class="row" href="/games/${c.game_id}">
      ${et(o("{place} place",{place:be(c.rank)}),V(c.at))}
      ${$a(c.change)}<b>${Oe(c)}</b>
    </a>
  `;return{title:o("{username} in {ladder}",{username:t,ladder:n.name}),view:()=>l`
      <div class="narrow stack">
        <header class="heading">
          <div>
            <h1><bdi>${t}</bdi></h1>
            <p class="faint">
              ${z("in {ladder}",{ladder:l`<a href="/ladders/${e}"><bdi>${n.name}</bdi></a>`})}
            </p>
          </div>
          <a class="button" href=${Kt(t)}>${o("Profile")}</a>
        </header>
        ${s.length?l`<div class="card">${Fp(r)}</div>`:d}
        ${G(a.slice(-Up).toReversed(),i,o("No rated game yet. The chart starts with the first."))}
      </div>
    `}}function Fp(e){let t=e.length-1,[n,s]=[Math.min(...e),Math.max(...e)],r=[10,25,50,100,250].find(y=>s-n<=4*y)??500,[a,i]=[Math.floor(n/r)*r,(Math.floor(s/r)+1)*r],[c,m]=[_t.height-_t.bottom,_t.width-_t.right],u=y=>_t.left+y/t*(m-_t.left),p=y=>c-(y-a)/(i-a)*(c-_t.top),h=Array.from({length:(i-a)/r+1},(y,v)=>a+v*r),f=e.map((y,v)=>`${u(v)},${p(y)}`).join(" "),w=$("Rating over {count} game: from {first} to {last}, and at best {best}.","Rating over {count} games: from {first} to {last}, and at best {best}.",t,{first:String(e[0]),last:String(e[t]),best:String(s)});return l`
    <svg
      class="chart"
      viewBox="0 0 ${_t.width} ${_t.height}"
      role="img"
      aria-label=${w}
    >
      ${h.map(y=>S`
          <path class="level" d="M${_t.left} ${p(y)}H${m}" />
          <text x=${_t.left-6} y=${p(y)+4} text-anchor="end">${y}</text>
        `)}
      <polygon points="${_t.left},${c} ${f} ${m},${c}" />
      <polyline points=${f} />
      ${t>Gp?null:e.map((y,v)=>S`<circle cx=${u(v)} cy=${p(y)} r="3.5" />`)}
      <text x=${_t.left} y=${_t.height-6}>${o("Joined")}</text>
      <text x=${m} y=${_t.height-6} text-anchor="end">
        ${$("After {count} game","After {count} games",t)}
      </text>
    </svg>
  `}var jl=[[5*bt,30],[20*bt,bt],[L,12*dt],[3*L,L],[7*L,3*L]].map(([e,t])=>({bank_seconds:e,increment_seconds:t,max_seconds:e})),qp={standard:o("Standard"),published:o("Published")},Vp=o("Each player's time, which runs only on their turn. If it runs out, a bot plays that turn, and the third time-out forfeits the game."),Nn=class e{preset="standard";constructor(t,n){this.titles=t,this.title=t.find(s=>s.key===n)??t[0]}titleField(){let t=s=>{Object.assign(this,new e(this.titles,s)),A()},n=this.titles.map(({key:s,name:r})=>st(s,r));return yt(o("Game"),"title",n,{value:this.title.key,onChange:t})}optionFields(t){let{title:n,preset:s}=this,r=m=>{this.preset=m,A()},a=Object.keys(n[t]).map(m=>st(m,qp[m]??m)),i=o("Standard is Trunkline's own. Published is as in the board game's rule book."),c=yt(o("Rules"),"preset",a,{value:s,onChange:r,hint:i});return lt(n,va(n,n[t][s],c))}};function va(e,t,n){let[s,...r]=e.options.map(a=>Kp(e,a,t[a.key]));return l`
    <div class="pair">${s}${n}</div>
    <details>
      <summary>${o("Fine-tune the rules")}</summary>
      <div class="stack">${lt(JSON.stringify(t),r)}</div>
    </details>
  `}function Kp(e,t,n){let[s,r]=[`options.${t.key}`,t.key==="map"?"":t.description];if(t.type==="boolean")return pt(t.label,s,{on:n,hint:r});if(t.choices){let i=t.choices.map(c=>st(c,Wr(e,t,c)));return yt(t.label,s,i,{value:n,hint:r})}let a={min:t.minimum,max:t.maximum,optional:t.nullable};return Z(t.label,s,{type:"number",value:n,hint:r,...a})}function Pn(e,t){let n=({key:s,type:r,choices:a})=>{let i=`options.${s}`;return r==="boolean"?t.isOn(i):a?a.find(c=>String(c)===t.text(i)):t.text(i)?t.number(i):null};return Object.fromEntries(e.options.map(s=>[s.key,n(s)]))}function Bs(e=jl[3],t=Vp){let n=new Map([...jl,e].map(s=>[JSON.stringify(s),Zt(s)]));return yt(o("Clock"),"clock",[...n],{value:JSON.stringify(e),hint:t})}var Ds=e=>JSON.parse(e.text("clock")),st=(e,t)=>[e,t];var Jp=250,Zp=16,Ys=new Set;async function Hs(e){let t=await C("GET /v1/me/channels",{}),n=async s=>({...s,latest:(await Wl(s,1))[0]});return Promise.all(t.filter(({ladder_id:s})=>s===e).map(n))}var Wl=async({id:e},t)=>(await g("GET /v1/me/channels/{channel_id}/deliveries",{channel_id:e,limit:t})).items;function fo(e,t=!1){let n=!Ys.has(e.id)&&!!Gl(e),s=zp(e,t);return l`<span role="status" class=${n?"lost":d}>${s}</span>`}var Gl=({latest:e,last_error:t})=>e?e.error:t;function zp(e,t){let{id:n,kind:s,latest:r}=e,a=Gl(e);if(Ys.has(n))return o("Sending a test…");if(!r)return a?o("The last message failed. {why}",{why:a}):"";let i={when:Tt(r.at),why:a??""},c=r.type==="test";return a?c?o("A test failed {when}. {why}",i):o("The last message failed {when}. {why}",i):t?o("The last mail was kept for the host {when}, and not sent.",i):c?s==="email"?o("The mail server took a test {when}. Look for it in your mailbox.",i):s==="webhook"?o("A test arrived {when}.",i):o("The push service took a test {when}. If none showed, check this device's settings.",i):o("The last message was sent {when}.",i)}function js(e,t=""){let n=j(async()=>{let{message_id:r}=await g("POST /v1/me/channels/{channel_id}/test",{channel_id:e.id});await Xp(e,r)||U(o("The server has yet to send the test. Its outcome will show beside the Test button."))}),s=()=>(Ys.add(e.id),n().finally(()=>Ys.delete(e.id)));return b(o("Test"),s,{kind:t})}async function Xp(e,t){for(let n=1;n<=Zp;n++)if(await ut(n*Jp),(await Wl(e,10)).some(({message_id:s})=>s===t))return!0;return!1}function Ws(e,t){let n=e.filter(({kind:r})=>r==="webhook"),s=j(async r=>{let a=r.text("url");await Qp(a,t);let i=await g("POST /v1/me/channels",{},{kind:"webhook",url:a,ladder_id:t??void 0});r.clear(),i.format==="standard"&&i.secret&&rs(o("The webhook's signing secret"),i.secret)});return l`
    ${n.length?G(n,th,""):d}
    ${D(Z(o("Webhook address"),"url",{type:"url"}),o("Add"),s,{kind:"inline",button:""})}
  `}async function Qp(e,t){let n=a=>Ul(a)?.href.split("#")[0]??a,s=(await C("GET /v1/me/channels",{})).some(a=>a.ladder_id===t&&!a.token_id&&n(a.url??"")===n(e)),r=o("That webhook is here already. For a new secret, remove it and add it again.");if(s)throw new R({status:409,detail:r})}function th(e){let t={channel_id:e.id},n=Ul(e.url??"")?.host??e.url?.split("/")[2]??"",s=()=>g("PATCH /v1/me/channels/{channel_id}",t,{active:!0}),r=j(()=>g("DELETE /v1/me/channels/{channel_id}",t)),a={title:o("Remove this webhook?"),text:o("Nothing more is sent to {host}, and its address and secret are forgotten.",{host:n}),yes:o("Remove")};return l`
    <div class="row wrapping">
      ${et(n,l`${e.active?o("On."):o("Off.")} ${fo(e)}`)}
      <div class="actions">
        ${e.active?js(e,"small"):rt(o("Turn on"),s,{kind:"small"})}
        ${b(o("Remove"),()=>W(a,r),{kind:"small quiet"})}
      </div>
    </div>
  `}var Ul=e=>URL.canParse(e)?new URL(e):null;var eh=o("Each player's time, which runs only on their turn. Whoever runs out forfeits the game, and is paused in the ladder."),go=e=>[Z(o("Name"),"name",{value:e?.name}),Ec(o("Description (optional)"),"description",e?.description??"")],yo=e=>({name:e.text("name"),description:e.text("description").replaceAll(`\r
`,`
`)}),Us=e=>l`
  ${Bs(e?.clock,eh)} ${nh(e)}
  ${pt(o("By invitation only"),"invitation",{on:e?.access==="invitation"})}
  ${pt(o("Vacation stops the clocks"),"allow_vacation",{on:e?.allow_vacation??!0,hint:o("On a clock of a day or more, it is also spent to save a player who runs out of time.")})}
  ${pt(o("Allow take-backs"),"allow_take_backs",{on:e?.allow_take_backs,hint:o("A player may take back a turn that revealed nothing, if the others agree.")})}
  ${pt(o("Players' own programs may join"),"allow_bots",{on:e?.allow_bots,hint:e?.allow_bots?o("Unticking this removes those that have joined."):""})}
`,Fs=e=>({clock:Ds(e),access:e.isOn("invitation")?"invitation":"open",allow_vacation:e.isOn("allow_vacation"),allow_take_backs:e.isOn("allow_take_backs"),allow_bots:e.isOn("allow_bots")});function nh(e){let{season:t,seasons:n}=e??{},s=t?o("Season {number} keeps its rules, and closes on {date}. These are for the next. Leave the length empty for no more seasons.",{number:t.number,date:V(t.closes_at)}):o("Leave it empty for no seasons. No game starts in a season's last sixth.");return[bn(o("Length of a season"),"seasons.length_seconds",{value:n?.length_seconds,units:[L,dt],min:bt,max:1100*L,optional:!0,hint:s}),Gs(o("Games for a final place"),"seasons.min_games",n?.min_games??3,0,1e3)]}function qs(e){let t=e.seconds("seasons.length_seconds");return t?{length_seconds:t,min_games:e.number("seasons.min_games")}:null}function Fl(e){return e.format==="rated"?bn(o("Wait for a better pairing"),"pairing_wait_seconds",{value:e.pairing_wait_seconds,units:[bt,1,dt,L],min:0,max:30*L,hint:o("How long members wait before a mismatch will do. With 0, a rematch can start at once.")}):[Gs(o("Members above that can be challenged"),"reach",e.reach,1,100),Gs(o("Games at once as the challenger"),"max_outgoing",e.max_outgoing,1,ho),Gs(o("Games at once as the defender"),"max_incoming",e.max_incoming,1,ho),bn(o("Wait before a pair can play again"),"rematch_wait_seconds",{value:e.rematch_wait_seconds,units:[L,dt],min:0,max:90*L})]}var ql=(e,{format:t})=>t==="rated"?{pairing_wait_seconds:e.seconds("pairing_wait_seconds")??0}:{reach:e.number("reach"),max_outgoing:e.number("max_outgoing"),max_incoming:e.number("max_incoming"),rematch_wait_seconds:e.seconds("rematch_wait_seconds")??0},Gs=(e,t,n,s,r)=>Z(e,t,{type:"number",value:n,min:s,max:r});var oh=["options","clock","allow_vacation","allow_take_backs"];function Ks(e,t){if(e.archived_at){let s=r=>Vl(e,Vs(yo(r),e));return D(go(e),o("Save settings"),s)}let n=l`
    ${go(e)} ${va(t,e.options)} ${Us(e)}
    ${Fl(e)}
    ${pt(o("Paused"),"paused",{on:e.paused,hint:o("No new games. Running ones go on.")})}
  `;return D(n,o("Save settings"),async s=>{let r=Vs(Pn(t,s),e.options),a={...yo(s),...Fs(s),...ql(s,e),paused:s.isOn("paused")};await Vl(e,{...Vs(a,e),...!ba(r)&&{options:r},...await sh(qs(s),e)})})}var Vs=(e,t)=>Object.fromEntries(Object.entries(e).filter(([n,s])=>JSON.stringify(s)!==JSON.stringify(t[n]))),ba=e=>Object.keys(e).length===0;async function sh(e,{id:t,seasons:n}){if(!e)return n?{seasons:null}:{};let s=Vs(e,n??{});if(ba(s))return{};let r=await g("GET /v1/ladders/{ladder_id}",{ladder_id:t}),a={...e,...r.seasons,...s};return{seasons:"length_seconds"in s?{...a,quiet_seconds:void 0}:a}}async function Vl(e,t){if(ba(t))U(o("You changed nothing, so nothing was saved."));else{let n=await g("PATCH /v1/ladders/{ladder_id}",{ladder_id:e.id},t),s=[o("Saved."),oh.some(r=>r in t)&&o("Running games keep their rules."),"seasons"in t&&rh(e,n)];U(s.filter(Boolean).join(" "))}await q()}function rh(e,{season:t,seasons:n}){if(!t)return"";let{number:s}=t;return e.season?n?o("Season {number} keeps its rules. The new ones apply from the next season.",{number:s}):o("Season {number} runs to its close, and no other follows it.",{number:s}):o("Season {number} has begun.",{number:s})}var Kl=(e,t)=>({title:o("Organising {name}",{name:e.name}),view:()=>l`
    <div class="narrow stack">
      ${ka(e)}
      <p class="note">
        ${o("You are here as an admin, and what you change goes in the audit log.")}
      </p>
      <section class="card">
        <h2>${o("Settings")}</h2>
        ${Ks(e,t)}
      </section>
      ${e.organiser_id?l`<div class="actions">${_a(e)}</div>`:d}
    </div>
  `}),ka=({id:e,name:t})=>l`
  <header>
    <h1>${o("Organise")}</h1>
    <p>
      <a href="/ladders/${e}"><bdi>${t}</bdi></a>
    </p>
  </header>
`;function _a({id:e,archived_at:t}){let n={ladder_id:e},s={title:o("Hand the ladder over?"),text:o("The member becomes its only organiser, and its webhooks are deleted."),yes:o("Hand over"),fields:Z(o("To this member"),"username")},r=async c=>{await g("POST /v1/ladders/{ladder_id}/organiser",n,{username:c.text("username")}),await J(`/ladders/${e}`)},a={title:o("Delete this ladder?"),text:o("If it has no results, it is removed and its games are cancelled. Otherwise it is archived: its results stay, and no more games start. This cannot be undone."),yes:o("Delete")},i=async()=>{await g("DELETE /v1/ladders/{ladder_id}",n),await J("/ladders")};return[b(o("Hand over"),()=>W(s,r)),t?d:b(o("Delete the ladder"),()=>W(a,i))]}async function Jl({params:e,signal:t}){let n={ladder_id:e.id},s=await g("GET /v1/ladders/{ladder_id}",n);if(!k())return ft(401);if(!Ns(s))return ft(403,o("Only its organiser can do that."));let r=(await F()).find(({key:p})=>p===s.title);if(Ct(t),!zt(s))return Kl(s,r);let[a,i,c,m,u]=await Promise.all([vt("GET /v1/ladders/{ladder_id}/standings",n),C("GET /v1/ladders/{ladder_id}/invitations",n),vt("GET /v1/ladders/{ladder_id}/results",{...n,limit:8}),Hs(s.id),C("GET /v1/ladders/{ladder_id}/seasons",n)]);return Ps(s,t),{title:o("Organising {name}",{name:s.name}),view:()=>l`
      ${ka(s)}
      <div class="columns">
        <div class="stack">
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${o("Bring players in")}</h2>
            ${ah(n,r,i,s.access)}
          </section>
          ${Rl(s,u)}
          <h2>${o("Members")}</h2>
          ${Rs(s,a.items,p=>ih(n,p))}
          ${xt(a)}
          <h2>${o("Results")}</h2>
          ${Cs(c.items,p=>ch(n,p))}
          ${xt(c)}
          <section class="card" ?hidden=${s.archived_at}>
            <h2>${o("Set a game")}</h2>
            ${lh(n,s)}
          </section>
          <section class="card">
            <h2>${o("Post to a chat")}</h2>
            <p class="faint">
              ${o("Pairings and results go to a Discord, Slack or other webhook.")}
            </p>
            ${Ws(m,s.id)}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>${o("Settings")}</h2>
            ${Ks(s,r)}
          </section>
          <section class="card">
            <h2>${o("Records and handover")}</h2>
            ${mh(n,s)}
          </section>
        </div>
      </div>
    `}}function ah(e,t,n,s){let r=j(async u=>{await g("POST /v1/ladders/{ladder_id}/invitations",e,{username:u.text("username")}),u.clear()}),a=j(u=>g("POST /v1/ladders/{ladder_id}/bots",e,{level:u.text("level")})),i=t.bot_levels.map(u=>st(u,pn(u))),c=({username:u})=>l`
    <div class="row">
      ${et(l`<bdi>${u}</bdi>`,o("Invited"))}
      ${rt(o("Withdraw"),()=>Zl(e,u,"invited"),{kind:"small",label:o("Withdraw the invitation of {username}",{username:u})})}
    </div>
  `,m={kind:"inline",button:""};return l`
    ${kn(o("The ladder's link"),`${location.origin}/ladders/${e.ladder_id}`)}
    ${s==="open"?d:l`<small>${o("The link shows the ladder, but lets nobody in. Invite each player by username.")}</small>`}
    ${D(Z(o("Invite a player"),"username"),o("Invite"),r,m)}
    ${n.length?G(n,c,""):d}
    ${D(yt(o("A house bot, for when nobody else waits"),"level",i,{value:"normal"}),o("Add bot"),a,m)}
  `}var Zl=(e,t,n)=>g("DELETE /v1/ladders/{ladder_id}/members/{username}",{...e,username:t,if_status:n});function ih(e,{username:t}){let n=o("Their running games go on. Only an invitation lets them back."),s=()=>W({title:o("Remove {username}?",{username:t}),text:n,yes:o("Remove")},j(()=>Zl(e,t)));return b(o("Remove"),s,{kind:"small quiet",label:o("Remove {username}",{username:t})})}function ch(e,{game_id:t}){let n={title:o("Annul this result?"),text:o("Ratings and places become what they would be had it never been played. This cannot be undone."),yes:o("Annul"),fields:Z(o("Reason, which everyone sees"),"reason")},s=r=>g("POST /v1/ladders/{ladder_id}/results/{game_id}/annul",{...e,game_id:t},{reason:r.text("reason")});return b(o("Annul"),()=>W(n,j(s)),{kind:"small quiet"})}function lh(e,{table_size:t}){let n=Array.from({length:t},(a,i)=>`usernames.${i}`),s=async a=>{let i=await g("POST /v1/ladders/{ladder_id}/games",e,{usernames:n.map(a.text)});await J(`/games/${i.id}`)},r=n.map((a,i)=>Z(o("Player {number}",{number:i+1}),a));return D(l`<div class="pair">${r}</div>`,o("Start the game"),s,{button:""})}function mh(e,t){let n=(s,r)=>b(s,()=>_n(Yt(`GET /v1/ladders/{ladder_id}/${r}.csv`,e),`${r}.csv`),{icon:"download"});return l`
    <div class="actions">
      ${n(o("Standings (CSV)"),"standings")} ${n(o("Results (CSV)"),"results")}
      ${_a(t)}
    </div>
  `}var uh=[st("rated",o("Rated: the server pairs the members")),st("challenge",o("Challenge: members pick whom to play"))];async function zl(){let e=new Nn(await F(),null),t="rated",n=i=>{t=i,A()},s=()=>Array.from({length:e.title.max_players-1},(i,c)=>st(c+2,$("{count} player","{count} players",c+2))),r=()=>l`
    ${go()} ${e.titleField()}
    ${yt(o("Format"),"format",uh,{value:t,onChange:n})}
    ${t==="rated"?yt(o("Table size"),"table_size",s()):d}
    ${e.optionFields("ladder_presets")} ${Us()}
  `,a=async i=>{let c={...yo(i),...Fs(i),options:Pn(e.title,i),seasons:qs(i),title:e.title.key,format:t,table_size:i.number("table_size")||2},{id:m}=await g("POST /v1/ladders",{},c);await J(`/ladders/${m}`)};return{title:o("New ladder"),view:()=>l`
      <div class="narrow stack">
        <h1>${o("New ladder")}</h1>
        ${k()?.guest??!0?l`<p class="note">
                <span>${o("An organiser needs an account.")}</span>
                <a class="button small" href=${mt("/sign-up")}>${o("Sign up")}</a>
              </p>`:D(r(),o("Create ladder"),a,{kind:"card"})}
      </div>
    `}}async function Xl({query:e}){let t=new Nn(await F(),e.get("title")),n=e.get("invite"),s=[{choice:n?"invite":"open"}],r=()=>s.slice(0,t.title.max_players-1);function a(m,u){let p=u+1,h=[st("open",o("Whoever you send the link to")),st("invite",o("A player by name")),...t.title.bot_levels.map(y=>st(y,pn(y)))],f=y=>{m.choice=y,A()},w=()=>s=r().filter(y=>y!==m);return l`
      <div class="seat-fields">
        ${Ot(p)}
        <div class="stack">
          ${yt(o("Player {number}",{number:p+1}),`seats.${p}.kind`,h,{value:m.choice,onChange:f})}
          ${m.choice==="invite"?Z(o("Their username"),`seats.${p}.username`,{value:u?null:n}):d}
        </div>
        ${r().length>=t.title.min_players?gt("x",o("Remove player {number}",{number:p+1}),w):d}
      </div>
    `}async function i(m){let u=r().map(({choice:f},w)=>f==="invite"?{kind:f,username:m.text(`seats.${w+1}.username`)}:f==="open"?{kind:f}:{kind:"bot",level:f}),p={title:t.title.key,seats:[{kind:"me"},...u],options:Pn(t.title,m),clock:Ds(m),visibility:m.isOn("public")?"public":"private"};await ee();let h=await g("POST /v1/games",{},p);await J(`/games/${h.id}`)}let c=()=>l`
    ${t.titleField()}
    <fieldset>
      <legend>${o("Your rivals")}</legend>
      ${it(r(),m=>m,a)}
      ${r().length<t.title.max_players-1?b(o("Add a player"),()=>s=[...r(),{choice:"normal"}],{kind:"quiet",icon:"plus"}):d}
    </fieldset>
    ${t.optionFields("presets")} ${Bs()}
    ${pt(o("Public"),"public",{on:e.has("public"),hint:o("List it under Tables, where anyone can watch it or take a free seat. Left off, only those you invite or send the link to can join, and nobody can watch.")})}
  `;return{title:o("New game"),view:()=>l`
      <div class="narrow stack">
        <h1>${o("New game")}</h1>
        ${D(c(),o("Create game"),i,{kind:"card"})}
      </div>
    `}}async function Ql({params:e}){let[t,n,s]=await Promise.all([g("GET /v1/players/{username}",{username:e.username}),F(),k()?C("GET /v1/me/blocks",{}):[]]),{username:r,account_id:a,away_until:i}=t,c={date:V(t.created_at)},u=s.some(y=>y.account_id===a)?rt(o("Unblock"),()=>g("DELETE /v1/me/blocks/{username}",{username:r})):rt(o("Block"),()=>g("PUT /v1/me/blocks/{username}",{username:r})),p=l`<div class="actions">
    <a class="button primary" href="/new?${new URLSearchParams({invite:r})}"
      >${o("Invite")}</a
    >
    ${k()?u:d}
  </div>`,h=({title:y,games:v,wins:_})=>l`
    <div class="row">
      ${Jt(y,"thumbnail")}
      ${et(ae(n,y),$("Won {wins} of {count} game","Won {wins} of {count} games",v,{wins:_}))}
    </div>
  `,f=y=>l`
    <a class="row" href=${So(y.ladder_id,r)}>
      ${et(y.ladder_name,$("{count} game","{count} games",y.games))}<b
        >${Oe(y)}</b
      >
    </a>
  `,w=y=>l`
    <a class="row" href="/games/${y.game_id}">
      ${et(ae(n,y.title),V(y.created_at))}
      <span>${o("{place} of {players}",{place:be(y.rank),players:y.seats})}</span>
    </a>
  `;return{title:r,view:()=>l`
      <header class="heading">
        <div>
          <h1><bdi>${r}</bdi></h1>
          <p class="faint">
            ${t.bot_account?o("A program, playing since {date}.",c):o("Playing since {date}.",c)}
            ${i?o("On vacation until {date}.",{date:V(i)}):""}
          </p>
        </div>
        ${a===k()?.id?d:p}
      </header>
      ${G(t.records,h,o("No finished games yet."))}
      ${t.ratings.length?l`<h2>${o("Ladders")}</h2>
              ${G(t.ratings,f,"")}`:d}
      ${t.recent_games.length?l`<h2>${o("Recent games")}</h2>
              ${G(t.recent_games,w,"")}`:d}
    `}}var tm=e=>l`<b>${e}</b>`;async function em({params:e}){let t=(await F()).find(({key:n})=>n===e.title);return!t||!(t.key in Se)?ft(404):{title:o("How to play {title}",{title:t.name}),view:()=>l`
      <article class="card prose narrow">
        ${Jt(t.key,"banner")}
        <h1>${t.name}</h1>
        <div class="actions">
          <a class="button primary" href="/learn/${t.key}">${o("Learn to play")}</a>
          ${b(o("Play a bot"),()=>Qn(t))}
        </div>
        ${Se[t.key].rules()}
        <h2>${o("Taking a turn")}</h2>
        <p>
          ${o("Drag the board to move it, and pinch or scroll to zoom. With a keyboard, Tab to the board, move with the arrow keys or with N and P, choose with Enter, and zoom with + and −.")}
        </p>
        <p>
          ${z("<b>Hint</b> shows what the coach would play, outside ladders. <b>Plan</b> lines up your next turns, which are then played for you while you are away.",{b:tm})}
        </p>
        <p>
          ${z("<b>Take back</b> undoes your last turn, unless it showed something hidden. Bots allow it at once, and people are asked.",{b:tm})}
        </p>
        <p>
          ${o("Your clock runs only on your turn. If it runs out, a bot plays that turn, and the third time you forfeit. In a ladder the first time forfeits. A slow game spends your vacation first.")}
        </p>
      </article>
    `}}var dh=[st("auto",o("As the device has it")),st("light",o("Light")),st("dark",o("Dark"))];async function nm(){let[e,t,{mail:n},{items:s}]=await Promise.all([Ye(),C("GET /v1/me/blocks",{}),ne(),g("GET /v1/me/revocations",{})]),r=({username:a,created_at:i})=>l`
    <div class="row">
      ${et(a,o("Since {date}",{date:V(i)}))}
      ${rt(o("Unblock"),()=>g("DELETE /v1/me/blocks/{username}",{username:a}),{kind:"small",label:o("Unblock {name}",{name:a})})}
    </div>
  `;return()=>l`
    <section class="card">
      <h2><bdi>${e.username}</bdi></h2>
      ${e.guest?l`<p>${o("You are a guest. Sign up or sign in, and your games come with you to any device.")}</p>`:d}
      <div class="actions">
        ${e.guest?l`<a class="button primary" href=${mt("/sign-up")}>${o("Sign up")}</a>
                <a class="button" href="/sign-in">${o("Sign in")}</a>`:b(o("Sign out"),()=>di().then(()=>J("/")))}
        <a class="button quiet" href=${Kt(e.username)}>${o("My profile")}</a>
      </div>
      ${yt(o("Colours"),"theme",dh,{value:Er(),onChange:Yi})}
    </section>
    ${e.guest?d:[ph(e,n),hh(e,s[0])]}
    <section class="card">
      <h2>${o("Blocked players")}</h2>
      ${G(t,r,o("Nobody. A player's profile has the button, which hides their chat and invitations."))}
    </section>
    ${gh(e)}
  `}function ph({email:e,email_verified:t,pending_email:n},s){let r=n??(t?null:e)??"",a=j(async p=>{await g("PUT /v1/me/email",{},{email:p.text("email")||null,password:p.exact("password")}),p.clear(),U(o("Saved."))}),i=async()=>{await g("POST /v1/me/email/resend",{}),U(s==="sent"?o("A new link is on its way."):o("The host has a new link for you."))},[c,m]=s==="sent"?[o("Open the link that was sent to {address}.",{address:r}),o("Send it again")]:[o("Ask the host for the link that confirms {address}.",{address:r}),o("Make a new link")],u=[Z(o("Email address"),"email",{type:"email",value:n??e,optional:!0,autocomplete:"email"}),Te("current",o("Your password"))];return l`
    <section class="card">
      <h2>${o("Email")}</h2>
      ${s==="sent"?d:l`<p class="faint">${o("This server sends no mail. If you forget your password, ask its host.")}</p>`}
      ${r&&s!=="none"?l`<p class="note">
              <span>${c}</span>
              ${b(m,i,{kind:"small"})}
            </p>`:d}
      ${D(u,o("Save address"),a,{button:""})}
    </section>
  `}function hh({username:e},t){let n=j(async r=>{await g("PUT /v1/me/password",{},{password:r.exact("password"),new_password:r.exact("new_password")}),r.clear(),U(o("Your password is changed, and your other devices are signed out."))}),s=[l`<input hidden autocomplete="username" value=${e} />`,Te("current",o("Current password")),Te("new",o("New password"),"new_password")];return l`<section class="card">
    <h2>${o("Password")}</h2>
    <p class="faint">
      ${o("Changing it signs out your other devices, and removes the tokens and webhooks that they made.")}
    </p>
    ${D(s,o("Change password"),n,{button:""})}
    ${t?fh(t):d}
  </section>`}function fh({at:e,devices:t,personal_tokens:n,webhooks:s,email_addresses:r}){let a={[o("Devices signed out")]:t,[o("Personal tokens revoked")]:n,[o("Webhooks removed")]:s,[o("Email addresses dropped")]:r},i=Object.entries(a).filter(([,m])=>m.length),c=([m,u])=>l`<div class="row">${et(m,ot(u))}</div>`;return l`<h3>${o("Last changed on {date}",{date:V(e)})}</h3>
    ${G(i,c,o("There was nothing to revoke."))}`}function gh({guest:e}){let t={title:o("Delete your account?"),text:o("You resign your running games, and your name and messages go. Hand over any ladder that you organise first. This cannot be undone."),yes:o("Delete for good"),fields:e?void 0:Te("current")},n=async s=>{await hi(s.exact("password")||null),await J("/")};return l`
    <section class="card">
      <h2>${o("Your data")}</h2>
      <div class="actions">
        ${b(o("Download it all"),()=>_n(Yt("GET /v1/me/export",{}),"trunkline.json"),{icon:"download"})}
        ${b(o("Delete account"),()=>W(t,n))}
      </div>
    </section>
  `}async function sm(e){let[{mail:t,types:n},s,r]=await Promise.all([ne(),Hs(null),Ye()]);Ct(e);let a=s.find(({id:f})=>f===Lo()),i=s.find(({kind:f})=>f==="email"),c=t!=="sent",m={enable:Ci,on:o("Turn on push"),off:o("Turn off push")},u={enable:()=>i?Ta(i,{active:!0}):g("POST /v1/me/channels",{},{kind:"email"}),on:o("Turn on email"),off:o("Turn off email"),isOnlyKept:c},p=f=>l`<a href="/settings/account">${f}</a>`,h=()=>l`
    <section class="card" aria-label=${o("By email")}>
      <h2>${o("By email")}</h2>
      ${c?l`<p class="note">${o("This server sends no mail. It only keeps it for its host, so none will reach your mailbox.")}</p>`:d}
      ${r.email_verified?om(i,n,u):l`<p class="faint">
              ${z("First add and confirm an address, under <link>Account</link>.",{link:p})}
            </p>`}
    </section>
  `;return()=>l`
    <section class="card" aria-label=${o("On this device")}>
      <h2>${o("On this device")}</h2>
      ${Pi()?om(a,n,m):l`<p class="faint">
              ${o("This browser cannot get push messages from this site. They need https, and on an iPhone, Trunkline added to the home screen.")}
            </p>`}
    </section>
    ${t==="none"?d:h()}
    <section class="card" aria-label=${o("To a webhook")}>
      <h2>${o("To a webhook")}</h2>
      <p class="faint">${o("For Discord, Slack or a program of your own.")}</p>
      ${Ws(s,null)}
    </section>
  `}var Ta=({id:e},t)=>g("PATCH /v1/me/channels/{channel_id}",{channel_id:e},t),xa=({types:e},t)=>e?.includes(t)??!0;function om(e,t,{enable:n,on:s,off:r,isOnlyKept:a}){if(!e?.active)return l`
      ${a?d:l`<p class="faint">${o("Hear when it is your turn, even with Trunkline closed.")}</p>`}
      ${e?.last_error?l`<p>${fo(e)}</p>`:d}
      <div class="actions">${rt(s,n,{kind:"primary"})}</div>
    `;let i=j(async m=>{await yh(e,t,m.all("types")),U(o("Saved."))}),c=Object.entries(t).map(([m,u])=>pt(u,"types",{value:m,on:xa(e,m)}));return l`
    <p>${o("It is on.")} ${fo(e,a)}</p>
    <div class="actions">
      ${rt(r,()=>Ta(e,{active:!1}))} ${js(e)}
    </div>
    <details>
      <summary>${o("Choose what to hear of")}</summary>
      ${D(c,o("Save"),i,{kind:"tight"})}
    </details>
  `}async function yh(e,t,n){let s=(await C("GET /v1/me/channels",{})).find(({id:i})=>i===e.id)??e,r=Object.keys(t),a=r.filter(i=>n.includes(i)===xa(e,i)?xa(s,i):n.includes(i));await Ta(e,{types:a.length<r.length?a:null})}var wh=[st(30*L,ce(30*L)),st(365*L,o("A year")),st(0,o("Until revoked"))],rm={public:{name:$t("scope","Watch"),hint:o("See only what is public, as a scoreboard does.")},read:{name:$t("scope","Read"),hint:o("See your games, secret cards too.")},play:{name:$t("scope","Play"),hint:o("Read, and take turns as you.")},organise:{name:$t("scope","Organise"),hint:o("Create and run your ladders.")}};async function am(){let[e,t]=await Promise.all([C("GET /v1/me/tokens",{}),C("GET /v1/me/devices",{})]),n=j(async i=>{let{token:c}=await g("POST /v1/me/tokens",{},{name:i.text("name"),scopes:i.all("scopes"),expires_in_seconds:i.number("expires_in_seconds")||null});i.clear(),rs(o("Your new token"),c)}),s=Object.entries(rm).map(([i,{name:c,hint:m}])=>pt(c,"scopes",{value:i,on:i==="public",hint:m})),r=l`
    <div class="pair">
      ${Z(o("Name"),"name")} ${yt(o("Lasts for"),"expires_in_seconds",wh)}
    </div>
    ${Mc(o("It may"),s)}
  `,a=i=>l`<a href="/docs" target="_blank">${i}</a>`;return()=>l`
    <section class="card" aria-label=${o("Personal tokens")}>
      <h2>${o("Personal tokens")}</h2>
      <p class="faint">
        ${z("Give a program one of these, never your password. It then uses <docs>the API</docs>.",{docs:a})}
      </p>
      ${e.length?G(e,$h,""):d}
      ${D(r,o("Create token"),n)}
    </section>
    <section class="card" aria-label=${o("Signed-in devices")}>
      <h2>${o("Signed-in devices")}</h2>
      ${G(t,vh,"")}
    </section>
  `}var im=({last_used_at:e})=>e?o("Used {when}",{when:Tt(e)}):o("Never used");function $h(e){let{id:t,name:n,scopes:s,expires_at:r}=e,a=[ot((s??[]).map(m=>rm[m]?.name??m)),im(e),r&&o("Ends on {date}",{date:V(r)})],i=()=>g("DELETE /v1/me/tokens/{token_id}",{token_id:t}),c={title:o("Revoke {name}?",{name:n}),text:o("A program that uses it stops working, and its webhooks are removed. This cannot be undone."),yes:o("Revoke")};return l`<div class="row">
    ${et(n,a.filter(Boolean).join(" · "))}
    ${b(o("Revoke"),()=>W(c,j(i)),{kind:"small",label:o("Revoke {name}",{name:n})})}
  </div>`}function vh(e){let{id:t,name:n,current:s}=e,r=()=>g("DELETE /v1/me/devices/{device_id}",{device_id:t});return l`<div class="row">
    ${et(n,s?o("This one"):im(e))}
    ${s?d:rt(o("Sign out"),r,{kind:"small",label:o("Sign out {name}",{name:n})})}
  </div>`}var cm=dt;async function lm(e){let t=await g("GET /v1/me/vacation",{}),{away_until:n,bank_seconds:s,max_seconds:r,refill_seconds_per_day:a}=t;Ct(e);let i={left:ce(s),most:ce(r)},c=n?o("Away until {when}",{when:dn(n)}):o("Going away?");return()=>l`
    <section class="card">
      <h2>${c}</h2>
      <p>
        ${o("A vacation stops your clock in games where it holds a day or more, and rated ladders give you no new games. You can still take turns.")}
      </p>
      <label class="waiting">
        ${n?o("After this one you have {left} left, of at most {most}.",i):o("You have {left} left, of at most {most}.",i)}
        ${$("You earn a day for every day that you are not away.","You earn a day for every {count} that you are not away.",Math.round(L/a))}
        <progress value=${s/r}></progress>
      </label>
      ${bh(t)}
    </section>
  `}function bh({away_until:e,bank_seconds:t}){if(e){let r=()=>g("DELETE /v1/me/vacation",{});return l`<div class="actions">
      ${rt(o("I am back"),r,{kind:"primary"})}
    </div>`}if(t<cm)return l`<p class="note">
      ${o("The shortest vacation is an hour, so you must earn more first.")}
    </p>`;let n=j(r=>g("PUT /v1/me/vacation",{},{seconds:r.seconds("seconds"),only_if_present:!0})),s=bn(o("Time away"),"seconds",{units:[L,dt],min:cm,max:t,optional:!0,hint:o("Leave it empty to use all that you have. Coming back early returns the rest.")});return D(s,o("Start vacation"),n)}var mm=[["account",o("Account"),nm],["notifications",o("Notifications"),sm],["vacation",o("Vacation"),lm],["tokens",o("Tokens"),am]];async function Aa({params:{section:e="account"},signal:t}){let[,n,s]=mm.find(([i])=>i===e)??[];if(!n||!s)return ft(404);if(!k())return ft(401);let r=await s(t),a=mm.map(([i,c])=>l`<a href="/settings/${i}" aria-current=${i===e?"page":d}
        >${c}</a
      >`);return{title:n,view:()=>l`
      <div class="narrow stack">
        <h1>${o("Settings")}</h1>
        <nav class="tabs" aria-label=${o("Settings")}>${a}</nav>
        ${r()}
      </div>
    `}}var um=o("This server sends no mail. If you forget your password, its host can reset it.");async function dm({query:e}){let t=async a=>{let i=!a.isOn("leave_games");await mi(a.text("username"),a.exact("password"),{bringsGames:i}),Bo().catch(()=>{}),await ym(e)},n=l`<a href="/forgot-password">${o("Forgot your password?")}</a>`,s=()=>[kh(),Sa(),Te("current"),k()?.guest?pt(o("The guest's games are not mine"),"leave_games",{hint:o("Then the guest resigns them, and is deleted.")}):d],r=z("New here? <link>Sign up</link>",{link:fm("/sign-up")});return Js(o("Sign in"),()=>D(s(),o("Sign in"),t,{beside:n}),r)}function kh(){let e=k();if(!e)return d;let t=e.guest?o("The games that you have played here as a guest come with you."):o("You are signed in as {name}. Signing in again signs that account out here.",{name:e.username});return l`<p class="note">${t}</p>`}async function pm({query:e}){let{mail:t}=await ne(),n=async a=>{await ui({username:a.text("username"),password:a.exact("password"),email:a.text("email")||null}),await ym(e)},s=()=>{let a=k();if(a&&!a.guest)return l`
        <p>
          ${o("You already have an account, and are signed in as {name}.",{name:a.username})}
        </p>
        <div class="actions">
          <a class="button primary" href=${gm(e)}>${o("Go on")}</a>
        </div>
      `;let i=l`
      <p class="faint">
        ${o("Play on any device, and join ladders.")} ${a?o("Your games come with you."):""}
      </p>
      ${Sa()} ${Te("new")}
      ${Z(o("Email (optional)"),"email",{type:"email",autocomplete:"email",optional:!0,hint:t==="sent"?o("The only way to reset a forgotten password."):um})}
    `;return D(i,o("Sign up"),n,{isCheckedByServer:!0})},r=z("Have an account? <link>Sign in</link>",{link:fm("/sign-in")});return Js(o("Sign up"),s,k()?.guest===!1?d:r)}async function hm(){let e=o("Reset your password"),t=l`<a href="/sign-in">${o("Back to signing in")}</a>`;if((await ne()).mail!=="sent")return Js(e,()=>l`<p>${um}</p>`,t);let n=!1,s=async i=>{let c=i.text("username");await g("POST /v1/password-resets",{},c.includes("@")?{email:c}:{username:c}),n=!0},r=o("If that account has a confirmed address, a link is on its way. It works for an hour.");return Js(e,()=>n?l`<p role="status">${r}</p>`:D(Sa(o("Username or email")),o("Send a link"),s),t)}var Sa=(e=o("Username"))=>Z(e,"username",{autocomplete:"username"}),fm=e=>t=>l`<a href="${e}${location.search}">${t}</a>`,Js=(e,t,n)=>({title:e,tellsOfSigningOut:!0,view:()=>l`
    <div class="narrow slim stack">
      <h1>${e}</h1>
      <div class="card">${t()}</div>
      <p class="centred">${n}</p>
    </div>
  `});function gm(e){let t=e.get("next")??"";return/^\/\w[\w%/.'-]*$/.test(t)?t:"/"}var ym=e=>J(gm(e),{replace:!0});async function wm({signal:e}){let[t,n,s]=await Promise.all([F(),vt("GET /v1/games",{visibility:"public",status:"open",limit:50}),vt("GET /v1/games",{visibility:"public",status:"running",limit:10})]);Ct(e);let r=o("Nobody is waiting. Open a table, and others can join it.");return{title:o("Tables"),view:()=>l`
      <header class="heading">
        <h1>${o("Tables")}</h1>
        <a class="button primary" href="/new?public">${E("plus")}${o("Open a table")}</a>
      </header>
      ${de(n.items.filter(Xe),t,r)} ${xt(n)}
      <h2>${o("Games to watch")}</h2>
      ${de(s.items,t,o("No public game is being played now."))}
      ${xt(s)}
    `}}var _h=300,Zs=class{constructor(t){this.live=t,this.memory=`chat.${k()?.id}.${t.game.id}`,this.readThrough=Number(at(this.memory))}get unread(){let{messages:t,game:n}=this.live;return t.filter(({id:s,seat:r})=>+s>this.readThrough&&r!==n.you).length}view(){let{messages:t,drafts:n}=this.live,s=Number(t.at(-1)?.id??0);s>this.readThrough&&ct(this.memory,this.readThrough=s);let r=({target:i})=>n.set("chat",i.value||void 0),a=l`<input
      name="text"
      aria-label=${o("Message")}
      placeholder=${o("Say something")}
      .value=${Be(n.get("chat")??"")}
      @input=${r}
      autocomplete="off"
      enterkeyhint="send"
      maxlength="1000"
      required
    />`;return l`
      <div class="feed" role="log" aria-label=${o("Messages")} tabindex="0">
        <div>
          ${t.length?it(t.slice(-_h),({id:i})=>i,xh):l`<p class="faint">${o("Only the players see what is said here.")}</p>`}
        </div>
      </div>
      ${D(a,o("Say"),i=>this.#t(i),{kind:"inline"})}
    `}async#t(t){let n=t.text("text");n&&await g("POST /v1/games/{game_id}/messages",this.live.where,{text:n}),this.live.drafts.get("chat")===t.exact("text")&&this.live.drafts.set("chat",void 0),this.live.fetchMessages()}},xh=({seat:e,username:t,text:n,at:s})=>l`
  <div class="message">
    ${Ot(e)}
    <p>
      <b><bdi>${no(t)}</bdi></b> <small aria-live="off">${Tt(s)}</small>
    </p>
    <p class="said" dir="auto" .textContent=${n}></p>
  </div>
`;var Oa="drafts.",Th=60*L*1e3,zs=class{#t;#e;constructor(t){this.#t=`${Oa}${k()?.id}.${t}`;for(let n of Hn(Oa).map(s=>Oa+s))Date.now()-at(n)?.at>Th&&ct(n,null);this.#e=at(this.#t)?.values??{}}get(t){return this.#e[t]}set(t,n){this.#e[t]=n;let s={...at(this.#t)?.values,[t]:n},r=Object.values(s).every(a=>a===void 0);ct(this.#t,r?null:{at:Date.now(),values:s})}};var $m=300,Xs=class e extends On{#t=[];#e=new Set;static async open(t,n){let s=new e(t,[],n,new zs(t.id)),r=s.mySeat&&t.seats.filter(({bot_level:a,username:i})=>i||!a).length>1;return[s.events]=await Promise.all([vm(t.id,t.last_event_seq),s.isPlaying&&s.#o(),r&&s.fetchMessages(),s.#s()]),s.#r(),s.#n(Co(t.id)).catch(Qs),s}get messages(){return this.#t.filter(({id:t})=>!this.#e.has(t))}async sendTurn(t){this.isSending||(Po(this.game.id),await this.#n(Oi(this.game.id,{version:this.game.version,actions:t})))}async setPlan(t){this.plan=await g("PUT /v1/games/{game_id}/plan",this.where,{steps:t}),this.refresh()}refresh=this.#i(async()=>{this.accept(await g("GET /v1/games/{game_id}",this.where)),this.plan.status!=="none"&&await this.#o(),await this.#s()});fetchMessages=this.#i(async()=>{let t={...this.where,after:this.#t.at(-1)?.id};this.#t.push(...await C("GET /v1/games/{game_id}/messages",t,1e3))});async#n(t){if(t){this.isSending=!0;try{this.accept(await t)}catch(n){throw n instanceof R&&await this.refresh(),n}finally{this.isSending=!1,A()}}}async#o(){this.plan=await g("GET /v1/games/{game_id}/plan",this.where)}async#s(){let{status:t,state:n,version:s}=this.game;if(this.secrets||!n||t==="running")return;let r={...this.where,version:s};this.secrets=(await g("GET /v1/games/{game_id}/versions/{version}",r)).secrets}#r(){let t={connect:(n,s)=>Yt("GET /v1/games/{game_id}/stream",{...this.where,after:n},s),onItem:n=>{if(n.type==="game_restored")return q();this.events.push(n);for(let r of this.listeners)r(n);n.type==="message_sent"&&this.mySeat&&this.fetchMessages(),n.type==="message_removed"&&this.#e.add(n.data.message_id);let s=n.seq>this.game.last_event_seq||n.afterwards?.status!=="running";n.afterwards&&s&&this.refresh(),A()},onResume:this.refresh,onRefusal:q};Io(t,String(this.game.last_event_seq),this.signal)}#i(t){return ht(()=>Nt(t,this.signal).then(A,Qs))}};async function vm(e,t){let n=String(Math.max(0,t-$m)),s={game_id:e,after:n,limit:$m},{items:r}=await g("GET /v1/games/{game_id}/events",s),a=r.filter(({seq:c})=>c<=t),[i]=a;return i?.type!=="game_restored"?a:[...await vm(e,i.data.last_seq),...a]}function Qs(e){if(!(e instanceof R||e instanceof DOMException))throw e}var Ah=100,bm=({story:e,lines:t})=>l`
  <div class="feed" role="group" aria-label=${o("The latest moves")} tabindex="0">
    <ol class="log">
      ${e.slice(-Ah).map(n=>{let{seat:s,text:r,isUndone:a}=n;return l`<li
          class="${s===null?"milestone":""} ${t.includes(n)?"new":""}"
        >
          ${s===null?d:Ot(s)}
          ${a?l`<s>${r}</s> <small>${o("taken back")}</small>`:l`<span>${r}</span>`}
        </li>`})}
    </ol>
  </div>
`;var Ea=(e,t,n)=>l`<a class="button" href=${e}>${E(t)}${n}</a>`;function km(e,t,n){let{game:s}=e;return l`
    <div class="menu">
      <div class="actions">
        ${Ea(`/rules/${t.key}`,"book-open",o("Rules"))}
        ${Ea(`/games/${s.id}/replay`,"history",o("Replay"))}
        ${s.ladder_id?Ea(`/ladders/${s.ladder_id}`,"trophy",o("Ladder")):d}
        ${e.isPlaying?[Cc(e,n),Oh(e,n)]:d}
      </div>
      <ul class="plain">
        ${s.seats.map(r=>{let a=Et(s,r.seat),i=r.time_outs?$("{count} time-out","{count} time-outs",r.time_outs):"";return l`<li>
            ${r.username?l`<a href=${Kt(r.username)}>${a}</a>`:a}
            <small>${le(r)??i}</small>
          </li>`})}
      </ul>
      ${Ia(s,t)}
    </div>
  `}var Ia=(e,t)=>Ts([[o("Clock"),Zt(e.clock)],[o("If it runs out"),Sh(e.time_outs_to_forfeit)],[o("Take-backs"),e.allows_take_backs?o("Allowed"):o("Not allowed")],[o("Who can watch"),e.visibility==="public"?o("Anyone"):o("Only the players")],...Ko(t,e.options),...e.seeded?[[o("Deal"),o("May be known: chosen, or restored from a backup")]]:[]]),Sh=e=>e===1?o("You forfeit"):o("A bot plays that turn. After {count} times you forfeit",{count:e});function Oh(e,t){let n={title:o("Resign this game?"),text:o("You will rank below everyone who stays. If others play on, a bot takes your seat."),yes:o("Resign")},s=async()=>{e.accept(await g("POST /v1/games/{game_id}/resign",e.where)),t()};return b(o("Resign"),()=>W(n,s),{icon:"flag"})}var[Eh,Ih]=["(min-width: 900px) and (min-height: 600px)","Escape"],_m=()=>matchMedia(Eh).matches,tr=class{#t=null;constructor(t,n){this.usual=t,n.addEventListener("abort",()=>$e(this.close))}open(t){this.#t=t,_m()||Ge(this.close),A()}close=()=>{this.#t=null,$e(this.close),A()};tab(t){let n=this.#e===t,s=n?0:t.unread?.()??0,r=s?o("{panel}, {count} unread",{panel:t.name,count:s}):t.name,a=()=>this.#t===t?this.close():this.open(t);return l`<span class="tab">
      ${gt(t.icon,r,a,{pressed:n})}
      ${s?l`<span class="count" aria-hidden="true">${s}</span>`:d}
    </span>`}view(){let t=this.#e;if(!t)return d;let n=s=>s.key===Ih&&this.close();return l`
      <section class="panel" aria-label=${t.name} @keydown=${n}>
        <header>
          <h2>${t.name}</h2>
          ${gt("x",o("Close"),this.close)}
        </header>
        ${t.view()}
      </section>
    `}get#e(){return this.#t??(_m()?this.usual():null)}};async function xm(e){let t=null,n=e.game.rematch_id,s=ht(async()=>{!n||!e.mySeat||(X.whenAnyComes(r,e.signal),t=await g("GET /v1/games/{game_id}",{game_id:n}),A())}),r=()=>{Nt(s,e.signal).catch(()=>{})};e.listeners.push(u=>{u.type==="rematch_offered"&&(n=u.data.game_id,r())}),await s();let a=u=>()=>u().finally(s),i=u=>J(`/games/${u.id}`),c=b(o("Rematch"),a(()=>g("POST /v1/games/{game_id}/rematch",e.where).then(i)),{kind:"primary"});function m(u){let p=l`<a class="button primary" href="/games/${u.id}"
      >${o("Go to the rematch")}</a
    >`,h=a(()=>Es(u));if(u.status==="cancelled")return[o("The rematch is off. {reason}.",{reason:En(u)}),c];if(u.status==="finished")return[o("The rematch has been played."),p];if(u.status==="running")return[o("The rematch has started."),p];if(!Ue(u))return[o("The rematch waits for {names}.",{names:ot(po(u))}),p,b(uo(u)?o("Call it off"):o("Decline"),h)];let f=u.seats.find(y=>y.account_id===u.creator_id)?.username??"",w=a(()=>Os(u).then(i));return[`${o("{name} offers a rematch.",{name:f})} ${Ss(u)}`,b(o("Accept the rematch"),w,{kind:"primary"}),b(o("Decline"),h)]}return{view(){if(!e.mySeat||e.game.status==="running"||n&&!t)return d;let[u,...p]=t?m(t):["",c];return l`
        ${u?l`<p class="note" role="status">${u}</p>`:d}
        ${lt(u,l`<div class="actions">${p}</div>`)}
      `}}}function Tm(e,t){let n=e.annulled?null:e.result,s=e.you!==null&&n?.ranks[e.you]===1,r=e.result?o("The game counts for nothing."):o("The game has no result.");return l`
    <section class="ending ${s?"won":""}" aria-label=${o("Result")}>
      <h2 role="status">${s?E("trophy"):d}${gn(e)}</h2>
      ${n?Mh(e,n,t):l`<p>${r} ${yc(e)}</p>`}
    </section>
  `}function Mh(e,{ranks:t,reason:n},s){let r=s.resultColumns(e,e.state),a=e.seats.toSorted((i,c)=>t[i.seat]-t[c.seat]);return l`
    <p class="faint">${gc(e,n)} ${s.resultNote?.(e,e.state)}</p>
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
              <td>${be(t[i.seat])}</td>
              <th scope="row">${Et(e,i.seat)} <small>${le(i)}</small></th>
              ${r.map(({cells:c})=>l`<td class="number">${c[i.seat]}</td>`)}
            </tr>`)}
      </tbody>
    </table>
  `}async function er(e){let t={title:e.title,key:e.options.map},[n,s]=await Promise.all([F(),Ni(e),Yo(t)]),[r,a]=[n.find(({key:i})=>i===e.title),Se[e.title]];if(r&&a)return{title:r,client:a,map:s};throw new R({status:400,detail:o("This game has no board here. Try reloading the page.")})}async function Am({params:{code:e},signal:t}){let[n,s]=await Promise.all([g("GET /v1/join/{code}",{code:e}).catch(Nh),F()]);if(!n)return we(o("This link is no longer open"),o("Its game has started, its table has closed, or it was not copied whole. If you took a seat, look among your games."));let r=s.find(({key:c})=>c===n.title),a=()=>J(`/games/${n.id}`,{replace:!0});(n.you!==null||Ue(n))&&!t.aborted&&a(),n.status==="open"&&Ct(t);let i=async()=>{await ee(),await g("POST /v1/join/{code}",{code:e}).catch(Ph),await a()};return{title:o("An invitation"),view:()=>Om(n,r,i)}}function Nh(e){if(e instanceof R&&e.status===404)return null;throw e}async function Ph(e){throw await q(),e}function Sm({game:e,mySeat:t},n,s){if(e.status!=="open"||!t)return Om(e,n,async()=>{await ee(),await Os(e),await J(location.pathname)});let r=o("The game starts when every seat is taken. The table is open until {date}.",{date:V(e.expires_at??"")}),a=l`<section class="card talk">
    <h2>${o("Chat")}</h2>
    ${s.view()}
  </section>`;return Rn(e,n,r,Ch(e),a)}function Om(e,t,n){let s=l`<a class="button" href="/new?title=${t.key}">${o("Start another")}</a>`;if(As(e)){let i=o("This table closed before its game began. {reason}.",{reason:En(e)});return Rn(e,t,i,Cn(s))}if(e.status!=="open"){let i=e.status==="running"?o("Every seat was taken, and the game has started."):o("This table's game is over."),c=l`<a class="button primary" href="/games/${e.id}">${o("See the game")}</a>`;return Rn(e,t,i,Cn(c,s))}let r=l`<p class="faint">${Ss(e)}</p>`;if(Ue(e)){let i=b(o("Decline"),()=>Em(e)),c=Cn(b(o("Accept"),n,{kind:"primary"}),i);return Rn(e,t,o("A seat is kept for you."),[r,c])}if(!Xe(e))return Rn(e,t,o("Every seat is taken, or kept for someone."),Cn(s));let a=z("You will play as a guest. Or <link>sign in</link> first.",{link:i=>l`<a href=${mt("/sign-in")}>${i}</a>`});return Rn(e,t,o("This table has room for you."),[r,Cn(b(o("Take a seat"),n,{kind:"primary"})),k()?d:l`<p class="faint">${a}</p>`])}var Em=e=>Es(e).then(()=>J("/"));function Ch(e){let t=e.join_url&&`${location.origin}/join/${e.join_url.split("/").at(-1)}`,n=uo(e)?{title:o("Call off this table?"),text:o("It closes for everyone, and its link and invitations stop working."),yes:o("Call off")}:{title:o("Leave this table?"),text:t?o("Someone else can then take your seat."):o("If everyone here was invited by name, the table closes for all of them."),yes:o("Leave")},s=()=>navigator.share({url:t??""}).catch(()=>{}),r=uo(e)?o("Call off the table"):o("Leave");return l`
    ${t?l`<h2>${o("Invite with this link")}</h2>
            ${kn(o("Invitation link"),t)}`:d}
    ${Cn(t&&"share"in navigator?b(o("Share"),s,{kind:"primary"}):d,b(r,()=>W(n,()=>Em(e))))}
  `}var Cn=(...e)=>l`<div class="actions">${e}</div>`;function Rh(e,{status:t}){return t==="declined"?o("Declined"):e.status!=="open"||t==="open"?"":t==="invited"?o("Invited"):o("Ready")}var Rn=(e,t,n,s,r)=>l`
  <div class="narrow stack">
    <header>
      <h1>${t.name}</h1>
      <p class="faint" role="status">${n}</p>
    </header>
    <section class="card">
      <ul class="plain spread" aria-label=${o("Seats")}>
        ${e.seats.map(a=>l`<li>${Et(e,a.seat)}<small>${Rh(e,a)}</small></li>`)}
      </ul>
      ${s}
    </section>
    ${r}
    <section class="card">
      <h2>${o("At this table")}</h2>
      ${Ia(e,t)}
      <a href="/rules/${t.key}">${o("Read the rules")}</a>
    </section>
  </div>
`;var Im=(e,t)=>[Lh(e),Bh(e,t)],Mm=(e,t)=>l`
  <div class="note compact warning">
    <span role="alert">${e}</span>${gt("x",o("Dismiss"),t)}
  </div>
`;function Lh({game:e}){let t=Ei(e.id);return t?Mm(t,()=>Po(e.id)):d}function Bh({game:e,mySeat:t,isPlaying:n,drafts:s},{lines:r}){let a=r.findLast(({seat:c,events:m})=>c===e.you&&m[0].type==="timed_out");if(!a||!t||!n||s.get("time-out-seen")===a.seq)return d;let i=$("Your time ran out, so a bot played your turn. If it runs out once more, you forfeit.","Your time ran out, so a bot played your turn. If it runs out {count} more times, you forfeit.",e.time_outs_to_forfeit-t.time_outs);return Mm(i,()=>s.set("time-out-seen",a.seq))}async function Nm({params:e,signal:t}){let n=await g("GET /v1/games/{game_id}",{game_id:e.id}),[{title:s,client:r,map:a},i]=await Promise.all([er(n),Xs.open(n,t)]),c=await xm(i),m=r.play(i,a),[u,p]=[new Zs(i),new yn(i,r,a)],h={name:o("Chat"),icon:"message-circle",view:()=>u.view(),unread:()=>u.unread},f={name:o("Moves"),icon:"history",view:()=>bm(p)},w={name:o("Game menu"),icon:"ellipsis-vertical",view:()=>km(i,s,v.close)},y=()=>i.mySeat&&i.game.seats.filter(P=>P.username).length>1,v=new tr(()=>y()?h:f,t),_=()=>l`
    ${Tm(i.game,r)} ${m.dock()}
    <div class="actions closing">
      ${c.view()}
      <a class="button" href="/games/${i.game.id}/replay"
        >${i.game.result?o("Review"):o("Replay")}</a
      >
    </div>
  `;function T(){let{game:P}=i,I=[y()?v.tab(h):d,v.tab(f),v.tab(w)];return l`
      <div class="table ${P.status==="running"?"":"over"}">
        ${un("/",o("My games"),re(s),Xn(s,P),[Dh(P),I])}
        <div class="banners">${Pc(i)} ${Im(i,p)}</div>
        ${v.view()} ${fn(P,P.state,P.waiting_on,r)}
        ${p.view(()=>v.open(f))} ${mn(m.scene(p.news))}
        <section class="dock" aria-label=${o("Your move")}>
          ${P.status==="running"?m.dock():_()}
        </section>
        ${m.overlay?.()}
      </div>
    `}return{title:s.name,get fullScreen(){return i.game.state!==null},async tellsOf({type:P,game_id:I}){return P!=="invited"?!1:(await i.refresh(),I===i.game.rematch_id)},view:()=>i.game.state?T():Sm(i,s,u)}}function Dh(e){let t=Jr(e);if(!t.length)return d;let n=$("{count} other game waits for you","{count} other games wait for you",t.length);return l`<span class="tab">
    <a
      class="button quiet square"
      href="/games/${t[0].id}"
      aria-label=${n}
      title=${n}
    >
      ${E("skip-forward")}
    </a>
    <span class="count" aria-hidden="true">${t.length}</span>
  </span>`}var Yh=700,nr=class{#t=null;constructor(t,n,s,r){this.game=t,this.signal=n,this.show=s,this.inWords=r}get isAskedFor(){return this.#t!==null}turnAt(t){return this.#e.flatMap(({seat:n,costliest:s})=>s.map(r=>({...r,seat:n}))).find(n=>n.version===t)}verdict(t){let n=this.turnAt(t);if(!n)return d;let{seat:s,played:r,better:a,win_chance:i,cost:c,trust:m}=n,u={high:o("Better"),medium:o("Probably better"),low:o("Perhaps better")}[m],p=(h,f,w,y)=>l`
      <p class=${h}>
        <b>${f}</b> <span>${this.inWords(w)}</span>
        <small>${o("{chance} to win",{chance:Jo(y)})}</small>
      </p>
    `;return l`<div class="verdict" role="status">
      ${Et(this.game,s)} ${p("played",o("Played"),r,i-c)}
      ${p("better",u??o("Better"),a,i)}
    </div>`}view(t){let n=this.#t;if(this.game.status!=="finished")return d;if(!n){let s=async()=>{await this.ask();let[r]=this.#e.flatMap(a=>a.costliest);r&&this.show(r.version)};return b(o("Review with the coach"),s,{icon:"lightbulb"})}return n.status!=="ready"?l`<label class="waiting">
        ${o("The coach is going over the game…")} <progress value=${n.progress}></progress>
        <small
          >${o("On a busy server this can take minutes. You can leave, and ask again later.")}</small
        >
      </label>`:l`<section class="review" aria-label=${o("The costliest turns")}>
      ${this.#e.map(s=>this.#n(s,t))}
    </section>`}async ask(){let t={game_id:this.game.id};for(await ee(),this.#t=await g("POST /v1/games/{game_id}/review",t);this.#t.status==="pending";){A(),await ut(Yh),this.signal.throwIfAborted();let n=()=>g("GET /v1/games/{game_id}/review",t);this.#t=await Nt(n,this.signal)}if(this.#t.status==="ready")return A();throw this.#t=null,new R({status:500,detail:o("The coach could not finish. Ask again.")})}get#e(){let t=({seat:n})=>+(n===this.game.you);return(this.#t?.status==="ready"?this.#t.players:[]).toSorted((n,s)=>t(s)-t(n))}#n({seat:t,costliest:n},s){let r=n.map(({version:a,cost:i})=>b(o("Turn {number}: −{loss}",{number:a,loss:to(nt(i,.01,.99))}),()=>this.show(a),{kind:"small",pressed:a===s}));return l`<div class="actions">
      ${Et(this.game,t)}
      ${r.length?r:l`<small>${o("The coach found nothing to improve.")}</small>`}
    </div>`}};var Hh=900,jh=400;async function Pm({params:e,query:t,signal:n}){let s={game_id:e.id},r=await g("GET /v1/games/{game_id}",s),a=nt(Math.trunc(Number(t.get("turn")))||1,1,r.version),i=N=>g("GET /v1/games/{game_id}/versions/{version}",{...s,version:N}),[{title:c,client:m,map:u},p,h]=await Promise.all([er(r),C("GET /v1/games/{game_id}/events",s,1e3),i(a)]),f=new Map([[a,h]]),w=zo(r,p,m,u),[y,v]=[a,h],_=null,T=ht(async()=>{let N=y;v=f.get(N)??await Nt(()=>i(N),n),f.set(N,v),A()}),P=ht(async()=>{let N=`?turn=${y}${x.isAskedFor?"&review":""}`;n.aborted||history.replaceState(history.state,"",N),await ut(jh)});function I(N){return y=nt(N,1,r.version),P(),A(),T().catch(Mt=>n.aborted||Promise.reject(Mt))}function Y(N){_=null,I(N)}async function M(){let N=_={};for(y===r.version&&(y=0);_===N&&y<r.version&&!n.aborted;)await I(y+1),await ut(Hh);_===N&&(_=null),A()}let x=new nr(r,n,Y,N=>m.turnInWords(u,N));t.has("review")&&x.ask().catch(Qs);let H=()=>l`
    <div class="actions transport">
      ${gt("chevron-left",o("Previous turn"),()=>Y(y-1),{repeats:!0})}
      ${_?gt("pause",o("Pause"),()=>Y(y)):gt("play",o("Play"),()=>{M()})}
      ${gt("chevron-right",o("Next turn"),()=>Y(y+1),{repeats:!0})}
      <input
        type="range"
        aria-label=${o("Turn")}
        min="1"
        max=${r.version}
        .value=${Be(String(y))}
        @input=${({target:N})=>Y(+N.value)}
      />
      <small>${o("{number} of {total}",{number:y,total:r.version})}</small>
    </div>
  `;function B(){let{state:N,secrets:Mt,version:Qe,waiting_on:Bm}=v,or=x.turnAt(Qe),Na=or?[]:w.filter(Bn=>Bn.events[0].version===Qe),Dm=Na.flatMap(Bn=>Bn.events.map(Hm=>({event:Hm,delay:0}))),Pa={game:r,state:N,secrets:Mt,news:Dm,verdict:or},Ym=l`<p class="caption" aria-live=${_?"off":"polite"}>
      ${Na.map(({text:Bn})=>Bn).join(" ")}
    </p>`;return l`
      <div class="table replay">
        ${un(`/games/${r.id}`,o("Back to the game"),re(c),Xn(c,r),null)}
        ${fn(r,N,Bm,m)} ${mn(m.scene(u,Pa))}
        <section class="dock" aria-label=${o("Replay")}>
          ${or?x.verdict(Qe):Ym}
          <div class="more">${x.view(Qe)} ${m.details(u,Pa)}</div>
          ${H()}
        </section>
      </div>
    `}return{title:o("Replay of {title}",{title:c.name}),fullScreen:!0,view:B}}var Cm={"/":Al,"/new":Xl,"/tables":wm,"/join/:code":Am,"/games/:id":Nm,"/games/:id/replay":Pm,"/ladders":Yl,"/ladders/new":zl,"/ladders/:id":Ll,"/ladders/:id/organise":Jl,"/ladders/:id/members/:username":Hl,"/players/:username":Ql,"/inbox":Nl,"/settings":Aa,"/settings/:section":Aa,"/rules/:title":em,"/learn/:title":Tl,"/sign-in":dm,"/sign-up":pm,"/forgot-password":hm};var Wh=fe("icons/icon.svg"),Ma=!1;Ft(()=>Ma=!1);function Rm(){let{page:e,key:t,isLoading:n}=Br(),s=X.gamesAwaitingMe().length,r=e?o("{page} · Trunkline",{page:e.title}):o("Trunkline");return document.title=s?`(${s}) ${r}`:r,l`
    ${e?.fullScreen?d:Uh(s)}
    <div class="loading" ?hidden=${!n}></div>
    <main class=${e?.fullScreen?"full-screen":"page"} tabindex="-1">
      ${lt(t,e?.view())}
    </main>
    <div class="notices" role="status">
      ${yi()?l`<p class="toast">${E("wifi-off")} ${o("Reconnecting…")}</p>`:d}
      ${wo()&&!Ma&&!e?.tellsOfSigningOut?Gh():d}
      ${Ai()}
    </div>
  `}async function Lm(e){let t=Vt(e);!pa[e.type]||t===location.pathname||await Br().page?.tellsOf?.(e)||U(pa[e.type],t)}function Gh(){let e=()=>{Ma=!0,A()};return l`<p class="toast">
    <span>${o("You have been signed out.")}</span>
    <a href=${mt("/sign-in")}>${o("Sign in")}</a>
    <button aria-label=${o("Dismiss the message")} @click=${e}>${E("x")}</button>
  </p>`}function Uh(e){return l`
    <header class="masthead">
      <a class="brand" href="/"
        ><img src=${Wh} alt="" width="32" height="32" />${o("Trunkline")}</a
      >
      <nav aria-label=${o("Main")}>
        ${Ln("/","house",o("Play"),e)} ${Ln("/tables","users",o("Tables"))}
        ${Ln("/ladders","trophy",o("Ladders"))}
        ${k()?[Ln("/inbox","bell",o("Inbox"),X.unread),Ln("/settings","settings",o("Settings"))]:Ln("/sign-in","user",o("Sign in"))}
      </nav>
    </header>
  `}function Ln(e,t,n,s=0){let r=`/${location.pathname.split("/")[1]}`===e;return l`
    <a href=${e} aria-current=${r?"page":d}>
      ${E(t)}<span>${n}</span>
      ${s?l`<span class="count">${s>99?"99+":s}</span>`:d}
    </a>
  `}var Fh=1e3;Ir();Qi();oi(Rm);cc(Cm);_i(Lm);Si();Ft(({here:e})=>e?A():q());setInterval(()=>document.hidden||A(),Fh);k()&&Ye().then(A,()=>{});qh().then(Bo).catch(()=>{});async function qh(){let e="/service-worker.js",{trustedTypes:t}=window,n=t?.createPolicy("service-worker",{createScriptURL:()=>e});await navigator.serviceWorker.register(n?.createScriptURL("")??e)}
